//! Cuts a solution into calls of the recursion that are small enough for the shortcuts to keep as
//! text.

use hanoi::{Call, Move, Solution};

/// The calls that have not been printed yet.
pub struct Pending<'a>(Vec<Call<'a>>);

impl<'a> Pending<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        Self(solution.calls().rev().collect())
    }

    /// Removes and returns the next call that `is_small`, after breaking larger calls into their
    /// parts.
    ///
    /// `is_small` must be true for every single move.
    pub fn take(&mut self, is_small: impl Fn(Call<'a>) -> bool) -> Option<Call<'a>> {
        loop {
            let call = self.0.pop()?;
            if is_small(call) {
                return Some(call);
            }
            self.0.extend(call.parts().rev());
        }
    }
}

pub fn visit_moves(call: Call, visit: &mut impl FnMut(Move)) {
    match call.as_move() {
        Some(step) => visit(step),
        None => call.parts().for_each(|part| visit_moves(part, visit)),
    }
}
