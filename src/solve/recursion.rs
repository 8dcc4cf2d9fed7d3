//! The three-step recursion, from which every move comes.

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
        let (from, to, spare) = (self.from, self.to, self.first_spare());
        // On three pegs: all but the bottom disk.
        let parked = disks_to_park(self.height, self.usable_pegs());
        Some([
            // 1. Move the upper disks out of the way.
            self.upper(parked, from, spare),
            // 2. Move what lay under them to the goal.
            self.lower(parked, spare),
            // 3. Put the upper disks back on top.
            self.upper(parked, spare, to),
        ])
    }

    /// Calls `visit` with each move in turn, by plain recursion as deep as the tower is tall.
    /// Constant amortised time a move. For thousands of disks use [`Solution::moves`](crate::Solution::moves).
    pub fn for_each_move(self, visit: &mut impl FnMut(Move)) {
        match self.steps() {
            None => visit(self.only_move()),
            Some(steps) => steps.into_iter().for_each(|step| step.for_each_move(visit)),
        }
    }
}

/// The same recursion on a stack of its own, which can pause and cannot overflow: takes the
/// next transfer off `pending`, breaking it into steps until it is `small` or a single move.
pub(super) fn unfold(
    pending: &mut Vec<Transfer>,
    small: impl Fn(Transfer) -> bool,
) -> Option<Transfer> {
    let mut transfer = pending.pop()?;
    while !small(transfer)
        && let Some([first, second, third]) = transfer.steps()
    {
        pending.extend([third, second]);
        transfer = first;
    }
    Some(transfer)
}
