//! The solver's way to the goal, and how far along it the game is.

use hanoi::{BigUint, Call, Move, Moves, Position, Solution};

pub struct Plan {
    solution: Solution,
    rest: Moves,
    made: u64,
}

impl Plan {
    pub fn new(solution: Solution) -> Self {
        Self { rest: solution.moves(), solution, made: 0 }
    }

    /// The plan as it stands at `position`, if it gets there from `start` within `most` moves.
    pub fn joined_at(mut self, position: &Position, start: &Position, most: usize) -> Option<Self> {
        let mut passed = start.clone();
        while passed != *position {
            let step = self.next().filter(|_| self.made <= most as u64)?;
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
        self.rest.next().inspect(|_| self.made += 1)
    }
}
