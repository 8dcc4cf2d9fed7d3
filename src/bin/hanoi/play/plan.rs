//! The solver's way to the goal, and how far along it the game is.

use hanoi::{BigUint, Call, Move, Moves, Position, Solution};

/// The most moves that [`Plan::joined_at`] follows. That is enough for any classic game, and quick.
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

    /// Advances the plan from `start` to `position`. It is `None` unless that takes at most `most`
    /// moves.
    pub fn joined_at(mut self, position: &Position, start: &Position, most: usize) -> Option<Self> {
        let mut passed = start.clone();
        let most = LONGEST_WALK.min(most as u64);
        while passed != *position {
            if self.made == most {
                return None;
            }
            let step = self.next()?;
            passed.apply(step).ok()?;
        }
        Some(self)
    }

    /// The calls that led to the last move, from the outermost to that move itself.
    pub fn calls(&self) -> Vec<Call<'_>> {
        let mut calls = Vec::new();
        if self.made == 0 {
            return calls;
        }
        let mut moves_before = BigUint::from(self.made - 1);
        let mut candidates = Vec::from_iter(self.solution.calls().rev());
        while let Some(call) = candidates.pop() {
            let moves = call.move_count();
            if moves_before < moves {
                calls.push(call);
                candidates = call.parts().rev().collect();
            } else {
                moves_before -= moves;
            }
        }
        calls
    }
}

impl Iterator for Plan {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let step = self.next?;
        self.next = self.rest.next();
        self.made += 1;
        Some(step)
    }
}
