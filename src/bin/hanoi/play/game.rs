//! The state of a game, and how each action changes it. There is no I/O here, and no clock.

use std::mem;

use hanoi::{BigUint, Call, Error, Illegal, Move, Peg, Position, Puzzle, Solution};

use super::plan::Plan;
use super::ways::{Lack, Ways};

pub const MOST_DISKS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lifts the peg's top disk, or puts the lifted disk there.
    Pick(Peg),
    Undo,
    Restart,
    Hint,
    ToggleSolver,
    /// Has the solver make one move, and leaves it paused.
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
    NoHelp(Lack),
}

pub struct Game {
    puzzle: Puzzle,
    ways: Ways,
    minimum: Result<BigUint, Lack>,
    position: Position,
    /// The source and the destination of each move so far.
    history: Vec<(Peg, Peg)>,
    lifted: Option<Peg>,
    helped: bool,
    /// The solver's plan, for as long as the moves follow it.
    plan: Option<Plan>,
    is_solving: bool,
    solver_moved_last: bool,
    /// Requests for help that wait for a search.
    waiting: Vec<Action>,
    notice: Option<Notice>,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::knowing(puzzle, Ways::default())
    }

    fn knowing(puzzle: Puzzle, mut ways: Ways) -> Self {
        Self {
            minimum: ways.get(&puzzle).map(|solution| solution.move_count()),
            position: puzzle.start().clone(),
            puzzle,
            ways,
            history: Vec::new(),
            lifted: None,
            helped: false,
            plan: None,
            is_solving: false,
            solver_moved_last: false,
            waiting: Vec::new(),
            notice: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        // Whatever the player does takes the game back from the solver.
        let was_solving = mem::take(&mut self.is_solving);
        self.notice = match action {
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            _ if self.is_solved() => None,
            Action::Pick(peg) => self.pick(peg),
            Action::ToggleSolver if was_solving => None,
            Action::Tick if !was_solving => None,
            _ => self.help(action).unwrap_or_else(|lack| Some(Notice::NoHelp(lack))),
        };
        if self.notice == Some(Notice::NoHelp(Lack::Searching)) {
            self.waiting.push(action);
        } else {
            self.waiting.clear();
        }
    }

    /// A puzzle that the game needs solved on another thread, because its search is long.
    pub fn wanted(&self) -> Option<&Puzzle> {
        self.ways.wanted.as_ref()
    }

    pub fn learn(&mut self, puzzle: Puzzle, solved: Result<Solution, Error>) {
        self.ways.add(puzzle, solved);
        self.minimum = self.ways.get(&self.puzzle).map(|solution| solution.move_count());
        for action in mem::take(&mut self.waiting) {
            self.act(action);
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn minimum(&self) -> Result<BigUint, Lack> {
        self.minimum.clone()
    }

    /// The peg whose top disk is in the player's hand. The position still has that disk on the peg.
    pub fn lifted(&self) -> Option<Peg> {
        self.lifted
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    pub fn is_solved(&self) -> bool {
        self.position == *self.puzzle.goal()
    }

    pub fn is_solving(&self) -> bool {
        self.is_solving
    }

    /// The solver's calls under way, from the outermost to its last move.
    pub fn calls(&self) -> Vec<Call<'_>> {
        match &self.plan {
            Some(plan) if self.solver_moved_last => plan.calls(),
            _ => Vec::new(),
        }
    }

    /// Returns this puzzle with one disk more, once a whole tower has been moved.
    pub fn sequel(&self) -> Option<Puzzle> {
        let taller = |position: &Position| {
            Position::tower(position.disks() + 1, position.pegs(), position.tower_peg()?).ok()
        };
        let is_won = self.is_solved() && self.moves() > 0;
        if !is_won || self.position.disks() == MOST_DISKS {
            return None;
        }
        let start = taller(self.puzzle.start())?;
        let goal = taller(self.puzzle.goal())?;
        let sequel = Puzzle::new(start, goal).ok()?;
        sequel.with_rule(self.puzzle.rule()).ok()
    }

    /// Whether a hint or the solver was used since the last restart.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    fn pick(&mut self, peg: Peg) -> Option<Notice> {
        match self.lifted.take() {
            Some(from) if from == peg => {}
            Some(from) => return self.play(from, peg, false),
            None if self.position.stack(peg).is_empty() => {
                return Some(Notice::Refused(Illegal::EmptyPeg(peg)));
            }
            None => self.lifted = Some(peg),
        }
        None
    }

    fn play(&mut self, from: Peg, to: Peg, by_solver: bool) -> Option<Notice> {
        let step = match self.position.play_under(self.puzzle.rule(), None, from, to) {
            Ok(step) => step,
            Err(broken) => return Some(Notice::Refused(broken)),
        };
        self.history.push((from, to));
        let planned = self.plan.as_mut().and_then(Plan::next);
        if planned != Some(step) {
            self.plan = None;
        }
        self.solver_moved_last = by_solver;
        None
    }

    fn undo(&mut self) -> Option<Notice> {
        if self.lifted.take().is_some() {
            return None;
        }
        let Some((from, to)) = self.history.pop() else {
            return Some(Notice::NothingToUndo);
        };
        self.plan = None;
        self.solver_moved_last = false;
        // Taking a move back is no move, so the puzzle's rule has no say in it.
        self.position.play(None, to, from).err().map(Notice::Refused)
    }

    fn restart(&mut self) -> Option<Notice> {
        *self = Self::knowing(self.puzzle.clone(), mem::take(&mut self.ways));
        None
    }

    fn help(&mut self, action: Action) -> Result<Option<Notice>, Lack> {
        self.lifted = None;
        if self.plan.is_none() {
            let mut plan = self.plan_from_here();
            let is_lost = matches!(plan, Err(Lack::TooManyDisks)) && self.minimum.is_ok();
            if is_lost && action == Action::ToggleSolver {
                self.restart();
                plan = self.plan_from_here();
            }
            self.plan = Some(plan?);
        }
        self.helped = true;
        let step = self.plan.as_ref().and_then(Plan::peek).expect("the goal is not reached");
        let notice = match action {
            Action::Hint => Some(Notice::Hint(step)),
            Action::ToggleSolver => None,
            _ => self.play(step.from(), step.to(), true),
        };
        self.is_solving =
            matches!(action, Action::ToggleSolver | Action::Tick) && !self.is_solved();
        Ok(notice)
    }

    /// Makes the solver's plan from the present position.
    ///
    /// While the game is on the solver's own path, the plan is the whole recursion, so that its
    /// calls are those that `hanoi tree` prints.
    fn plan_from_here(&mut self) -> Result<Plan, Lack> {
        let whole = self.ways.get(&self.puzzle).map(Plan::new);
        if matches!(whole, Err(Lack::Searching)) {
            return whole;
        }
        if let Ok(whole) = whole
            && let Some(plan) = whole.joined_at(&self.position, self.puzzle.start(), self.moves())
        {
            return Ok(plan);
        }
        let rest = self.puzzle.clone().with_start(self.position.clone()).expect("one board");
        self.ways.get(&rest).map(Plan::new)
    }
}

#[cfg(test)]
mod tests;
