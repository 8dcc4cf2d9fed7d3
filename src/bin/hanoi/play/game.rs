//! The state of a game, and what each action makes of it. No I/O, and no clock.

use hanoi::{BigUint, Call, Illegal, Move, Peg, Position, Puzzle, Solution};

use super::plan::Plan;

pub const MOST_DISKS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lifts the peg's top disk, or puts the lifted disk there.
    Pick(Peg),
    Undo,
    Restart,
    Hint,
    ToggleSolver,
    /// Pauses the solver after one move.
    Step,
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
    /// The solver's, until the player makes a move.
    plan: Option<Plan>,
    is_solving: bool,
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
            plan: None,
            is_solving: false,
            notice: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        // Whatever the player does takes the game back from the solver.
        let was_solving = std::mem::take(&mut self.is_solving);
        self.notice = match action {
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            _ if self.is_solved() => None,
            Action::Pick(peg) => self.pick(peg),
            Action::Hint => self.hint(),
            Action::ToggleSolver if was_solving => None,
            Action::ToggleSolver => self.start_solver(),
            Action::Step => self.start_solver().or_else(|| self.follow(false)),
            Action::Tick if was_solving => self.follow(true),
            Action::Tick => None,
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
        self.is_solving
    }

    /// The solver's calls under way, from the outermost to its last move.
    pub fn calls(&self) -> Vec<Call<'_>> {
        self.plan.as_ref().map(Plan::calls).unwrap_or_default()
    }

    /// The same puzzle with one disk more, once a whole tower has been moved.
    pub fn sequel(&self) -> Option<Puzzle> {
        let taller = |position: &Position| {
            Position::tower(position.disks() + 1, position.pegs(), position.tower_peg()?).ok()
        };
        let is_due = self.is_solved() && self.moves() > 0 && self.position.disks() < MOST_DISKS;
        is_due.then(|| Puzzle::new(taller(self.puzzle.start())?, taller(self.goal())?).ok())?
    }

    /// Whether a hint or the solver was used since the last restart.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    fn pick(&mut self, peg: Peg) -> Option<Notice> {
        match self.lifted.take() {
            Some(from) if from == peg => {}
            Some(from) => {
                self.plan = None;
                return self.play(from, peg);
            }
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
        self.plan = None;
        let undone = self.position.play(None, last.to(), last.from());
        undone.err().map(Notice::Refused)
    }

    fn restart(&mut self) -> Option<Notice> {
        *self = Self::new(self.puzzle.clone());
        None
    }

    fn hint(&mut self) -> Option<Notice> {
        self.lifted = None;
        let best = self.plan_from_here().and_then(|mut plan| plan.next());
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
        self.plan = self.plan.take().or_else(|| self.plan_from_here());
        if self.plan.is_none() {
            self.restart();
            self.plan = self.plan_from_here();
        }
        (self.is_solving, self.lifted, self.helped) = (true, None, true);
        None
    }

    fn follow(&mut self, goes_on: bool) -> Option<Notice> {
        let step = self.plan.as_mut()?.next()?;
        let refusal = self.play(step.from(), step.to());
        self.is_solving = goes_on && refusal.is_none() && !self.is_solved();
        refusal
    }

    /// On the solver's own path it is the whole recursion, so that the calls are those of `tree`.
    fn plan_from_here(&self) -> Option<Plan> {
        let whole = self.solution.clone().map(Plan::new);
        whole
            .and_then(|plan| plan.joined_at(&self.position, self.puzzle.start(), self.moves()))
            .or_else(|| {
                let rest = Puzzle::new(self.position.clone(), self.goal().clone()).ok()?;
                rest.solve().ok().map(Plan::new)
            })
    }
}

#[cfg(test)]
mod tests;
