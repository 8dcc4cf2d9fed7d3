//! The solver's way to the goal, and how far along it the game is.

use hanoi::{BigUint, Call, Move, Moves, Position, Solution};

/// Enough for any classic game, and quick.
const LONGEST_WALK: u64 = 1 << 16;

pub struct Plan {
    solution: Solution,
    next: Option<Move>,
    rest: Moves,
    made: u64,
}

impl Plan {
    pub fn new(solution: Solution) -> Self {
        let mut rest = solution.moves();
        Self { next: rest.next(), rest, solution, made: 0 }
    }

    pub fn peek(&self) -> Option<Move> {
        self.next
    }

    /// The plan as it stands at `position`, if it gets there from `start` within `most` moves.
    pub fn joined_at(mut self, position: &Position, start: &Position, most: usize) -> Option<Self> {
        let mut passed = start.clone();
        while passed != *position {
            let step = self.next().filter(|_| self.made <= LONGEST_WALK.min(most as u64))?;
            passed.play(None, step.from(), step.to()).ok()?;
        }
        Some(self)
    }

    /// The calls that led to the last move, from the outermost to that move itself.
    pub fn calls(&self) -> Vec<Call<'_>> {
        let Some(mut before) = self.made.checked_sub(1).map(BigUint::from) else {
            return Vec::new();
        };
        let mut holds_the_move = |call: &Call| {
            let moves = call.move_count();
            let is_inside = before < moves;
            if !is_inside {
                before -= moves;
            }
            is_inside
        };
        let outermost = self.solution.calls().find(&mut holds_the_move);
        std::iter::successors(outermost, |call| call.parts().find(&mut holds_the_move)).collect()
    }
}

impl Iterator for Plan {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        std::mem::replace(&mut self.next, self.rest.next()).inspect(|_| self.made += 1)
    }
}
