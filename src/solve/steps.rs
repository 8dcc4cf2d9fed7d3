//! The textbook's three steps as values, for any number of pegs. Unlike a running function,
//! values can be counted, skipped and drawn.

use super::frame_stewart::disks_to_park;
use super::transfer::Transfer;

impl Transfer {
    /// The three smaller transfers that make up this one, or `None` for a single disk.
    pub(super) fn steps(self) -> Option<[Transfer; 3]> {
        if self.height == 1 {
            return None;
        }
        let spare = self.first_spare();
        // On three pegs, all but the bottom disk are parked.
        let parked = disks_to_park(self.height, self.usable_pegs());
        let out_of_the_way = self.upper(parked, self.from, spare);
        let what_lay_under = self.lower(parked, spare);
        let back_on_top = self.upper(parked, spare, self.to);
        Some([out_of_the_way, what_lay_under, back_on_top])
    }
}
