//! The state of a game, and what each action makes of it. No I/O, and no clock.

use hanoi::{BigUint, Illegal, Move, Moves, Peg, PegCount, Position, Puzzle, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lifts the peg's top disk, or puts the lifted disk there.
    Pick(Peg),
    Undo,
    Restart,
    Hint,
    ToggleSolver,
    /// Asks a running solver for one move.
    Tick,
}

/// The game's answer to the last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Illegal),
    NothingToUndo,
    Hint(Move),
    /// The solver knows a way from the start, but none from here.
    OffThePath,
    /// The solver knows no way at all.
    NoKnownWay,
}

pub struct Game {
    puzzle: Puzzle,
    solution: Option<Solution>,
    position: Position,
    history: Vec<Move>,
    lifted: Option<Peg>,
    helped: bool,
    /// The moves that the solver has left, while it runs.
    solver: Option<Moves>,
    notice: Option<Notice>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            solution: puzzle.solve().ok(),
            position: puzzle.start().clone(),
            puzzle,
            history: Vec::new(),
            lifted: None,
            helped: false,
            solver: None,
            notice: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        // Whatever the player does takes the game back from the solver.
        let solver = self.solver.take();
        self.notice = match action {
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            _ if self.is_solved() => None,
            Action::Pick(peg) => self.pick(peg),
            Action::Hint => self.hint(),
            Action::ToggleSolver if solver.is_some() => None,
            Action::ToggleSolver => self.start_solver(),
            Action::Tick => solver.and_then(|moves| self.follow(moves)),
        };
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn goal(&self) -> &Position {
        self.puzzle.goal()
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn minimum(&self) -> Option<BigUint> {
        self.solution.as_ref().map(Solution::move_count)
    }

    /// The peg whose top disk is in the player's hand. The position still has it there.
    pub fn lifted(&self) -> Option<Peg> {
        self.lifted
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn is_solved(&self) -> bool {
        self.position == *self.goal()
    }

    pub fn is_solving(&self) -> bool {
        self.solver.is_some()
    }

    /// Whether a hint or the solver was used since the last restart.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    fn pick(&mut self, peg: Peg) -> Option<Notice> {
        match self.lifted.take() {
            Some(from) if from == peg => {}
            Some(from) => return self.play(from, peg),
            None if self.position.stack(peg).is_empty() => {
                return Some(Notice::Refused(Illegal::EmptyPeg(peg)));
            }
            None => self.lifted = Some(peg),
        }
        None
    }

    fn play(&mut self, from: Peg, to: Peg) -> Option<Notice> {
        let played = self.position.play(None, from, to);
        self.history.extend(played);
        played.err().map(Notice::Refused)
    }

    fn undo(&mut self) -> Option<Notice> {
        if self.lifted.take().is_some() {
            return None;
        }
        let Some(last) = self.history.pop() else {
            return Some(Notice::NothingToUndo);
        };
        let undone = self.position.play(None, last.to(), last.from());
        undone.err().map(Notice::Refused)
    }

    fn restart(&mut self) -> Option<Notice> {
        *self = Self::new(self.puzzle.clone());
        None
    }

    fn hint(&mut self) -> Option<Notice> {
        self.lifted = None;
        let best = self.way_from_here().and_then(|mut moves| moves.next());
        self.helped |= best.is_some();
        Some(match (best, &self.solution) {
            (Some(best), _) => Notice::Hint(best),
            (None, Some(_)) => Notice::OffThePath,
            (None, None) => Notice::NoKnownWay,
        })
    }

    fn start_solver(&mut self) -> Option<Notice> {
        if self.solution.is_none() {
            return Some(Notice::NoKnownWay);
        }
        if self.way_from_here().is_none() {
            self.restart();
        }
        (self.solver, self.lifted, self.helped) = (self.way_from_here(), None, true);
        None
    }

    fn follow(&mut self, mut moves: Moves) -> Option<Notice> {
        let step = moves.next()?;
        let refusal = self.play(step.from(), step.to());
        self.solver = (refusal.is_none() && !self.is_solved()).then_some(moves);
        refusal
    }

    fn way_from_here(&self) -> Option<Moves> {
        if self.position.pegs() == PegCount::THREE {
            let rest = Puzzle::new(self.position.clone(), self.goal().clone()).ok()?;
            return Some(rest.solve().ok()?.moves());
        }
        // More pegs have only the one known path, and it is short enough to search.
        let mut moves = self.solution.as_ref()?.moves();
        let mut passed = self.puzzle.start().clone();
        while passed != self.position {
            let step = moves.next()?;
            passed.play(None, step.from(), step.to()).ok()?;
        }
        Some(moves)
    }
}

#[cfg(test)]
mod tests;
