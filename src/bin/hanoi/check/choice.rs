//! The end of step 2: which of a passage's readings is the one that the writer meant.

use std::cmp::Reverse;

use super::doubt::Unreadable;
use super::list::{List, Setting};
use super::notations::Evidence;
use super::reading::{Chosen, View};
use super::{Outcome, Task};
use crate::text::template::Template;

/// A reading, and the list that it chose.
pub struct Candidate {
    pub chosen: Chosen,
    pub view: View,
    pub setting: Setting,
    pub learned: Option<Template>,
}

/// From the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Perhaps no list at all.
    Weak {
        written: u64,
    },
    /// Much shorter than another.
    Short {
        written: u64,
    },
    Failing {
        legal: u64,
        has_known_pegs: bool,
        written: u64,
    },
    Solving {
        has_known_pegs: bool,
        last_line: u64,
        written: u64,
    },
}

/// A table wins, or else a reading that solves the puzzle, or else the one that accounts for most
/// of the text. Of equals, the first.
pub fn choose(candidates: Vec<Candidate>, task: &Task) -> Option<Outcome> {
    let is_open = |one: &&Candidate| !candidates.iter().any(|other| other.overrules(one, task));
    let sound = candidates.iter().filter(is_open).filter(|one| !one.is_weak(task));
    let longest = sound.map(|one| one.list().written).max().unwrap_or(0);
    let rank = |(index, one): &(usize, &Candidate)| {
        let list = one.list();
        let (written, has_known_pegs) = (list.written, list.pegs.are_known());
        let is_long = written >= task.long_enough() || 3 * written >= 2 * longest;
        let rank = match one.chosen.contradicted_from {
            _ if one.is_weak(task) => Rank::Weak { written },
            None if !list.solves(task) && !is_long => Rank::Short { written },
            None if !list.solves(task) => {
                Rank::Failing { legal: list.replay.legal().moves, written, has_known_pegs }
            }
            _ => Rank::Solving { has_known_pegs, last_line: list.last.line, written },
        };
        (one.setting.evidence == Evidence::Labels && is_long, rank, Reverse(*index))
    };
    let (best, _) =
        candidates.iter().enumerate().filter(|(_, one)| is_open(one)).max_by_key(rank)?;
    let start = |one: &Candidate| one.list().first.place.line;
    let winner = &candidates[best];
    let later = candidates.iter().find(|other| other.contradicts(winner, task));
    let contradiction = (winner.chosen.contradicted_from.map(|line| (line, start(winner))))
        .or(later.map(|later| (start(winner), start(later))));
    let Candidate { chosen, setting, learned, .. } = candidates.into_iter().nth(best)?;
    let outcome = match contradiction {
        Some((solving, failing)) => {
            Outcome::unreadable(task, Unreadable::Contradiction(solving, failing))
        }
        None => chosen.list.judge(setting, task),
    };
    Some(Outcome { learned, ..outcome })
}

impl Candidate {
    fn list(&self) -> &List {
        &self.chosen.list
    }

    fn is_weak(&self, task: &Task) -> bool {
        self.list().weakness(self.setting, task).is_some()
    }

    /// Whether these are rows or tuples that fail, after an explanation that solves the puzzle.
    fn contradicts(&self, earlier: &Self, task: &Task) -> bool {
        let list = self.list();
        self.setting.evidence == Evidence::Shape
            && earlier.setting.evidence != Evidence::Labels
            && earlier.list().solves(task)
            && list.first.place > earlier.list().last
            && list.written >= task.long_enough().max(3)
            && list.replay.legal().moves > 0
            && !(list.solves(task) || self.is_weak(task))
    }

    /// Whether this reads the same list as `other`, and sees a fault that `other` is blind to.
    fn overrules(&self, other: &Self, task: &Task) -> bool {
        let (ours, theirs) = (self.list(), other.list());
        let is_same_length = ours.written == theirs.written;
        match (self.learned.is_some(), other.learned.is_some()) {
            // As when "P1 to P3" is read as disk 1 to P, or "from A via B to C" as B to C.
            _ if ours.begins_unlike(theirs) => false,
            // A learned wording misses a move that is worded otherwise, and a disk that never varies.
            (false, true) => {
                let is_plain = self.view == View::Plain || self.setting.evidence != Evidence::Words;
                let has_extra_moves = (1..=2)
                    .contains(&ours.written.saturating_sub(theirs.written))
                    && ours.first.place.line >= theirs.first.place.line;
                ours.replay.legal().moves > 0
                    && (is_plain && has_extra_moves || is_same_length && ours.with_disks > 0)
            }
            // And sentences miss the disk in `2: A -> B`.
            (true, false) => {
                is_same_length
                    && theirs.with_disks == 0
                    && other.setting.evidence != Evidence::Labels
                    && ours.replay.wrong_numbers > 0
                    && !self.is_weak(task)
            }
            _ => false,
        }
    }
}
