//! The textbook's three steps as values, for any number of pegs. Unlike a running function,
//! values can be counted, skipped and drawn.

use super::Transfer;
use super::frame_stewart::disks_to_park;
use crate::Move;

impl Transfer {
    /// The three smaller transfers that make up this one, or `None` for a single disk.
    /// Constant time on three pegs, and at most the square root of the height on more.
    pub fn steps(self) -> Option<[Transfer; 3]> {
        if self.height == 1 {
            return None;
        }
        let spare = self.first_spare();
        // On three pegs: all but the bottom disk.
        let parked = disks_to_park(self.height, self.usable_pegs());
        let out_of_the_way = self.upper(parked, self.from, spare);
        let what_lay_under = self.lower(parked, spare);
        let back_on_top = self.upper(parked, spare, self.to);
        Some([out_of_the_way, what_lay_under, back_on_top])
    }

    /// Calls `visit` with each move in turn, by plain recursion as deep as the tower is tall.
    /// Constant amortised time a move. For thousands of disks use
    /// [`Solution::moves`](crate::Solution::moves).
    pub fn for_each_move(self, visit: &mut impl FnMut(Move)) {
        let Some(steps) = self.steps() else {
            visit(self.only_move());
            return;
        };
        for step in steps {
            step.for_each_move(visit);
        }
    }
}

/// The recursion on a stack of its own, which can pause and cannot overflow: takes the next
/// transfer off `pending`, breaking it into steps until it `is_small` or a single move.
pub(super) fn unfold(
    pending: &mut Vec<Transfer>,
    is_small: impl Fn(Transfer) -> bool,
) -> Option<Transfer> {
    let mut transfer = pending.pop()?;
    while !is_small(transfer)
        && let Some([first, second, third]) = transfer.steps()
    {
        pending.extend([third, second]);
        transfer = first;
    }
    Some(transfer)
}
