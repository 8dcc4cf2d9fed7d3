//! The end of step 3: which reading's list is the one that the writer meant.

use std::cmp::Reverse;

use super::Task;
use super::answer::Scope;
use super::doubts;
use super::lists::{self, List};
use super::notations::Evidence;
use super::reading::{ReadLine, Reading};
use super::trial::{DiskScore, Trial};
use super::unreadable::Cause;

/// A sentence reader that finds more extra moves than this in a learned wording misreads it.
const MOST_EXTRA_MOVES: usize = 2;

/// A reading, and the list that it puts forward.
pub struct Candidate<'r> {
    pub reading: &'r Reading<'r>,
    pub list: List<'r>,
    /// All its lists, in order.
    pub lists: Vec<List<'r>>,
    pub disks: DiskScore,
    /// Why the list may be no list of moves at all.
    pub weakness: Option<Cause>,
}

pub fn candidates<'r>(
    readings: &'r [Reading<'r>],
    lines: &[ReadLine],
    scope: Scope,
    trial: &mut Trial,
) -> Vec<Candidate<'r>> {
    let mut candidates = Vec::new();
    for reading in readings {
        let mut list = List::whole(&reading.moves, reading.habits, trial);
        let mut lists = vec![list];
        if !list.score.solves && scope.may_hold_several_lists() {
            lists = lists::part(&reading.moves, reading, trial);
            list = lists::choose(&lists, list, reading, trial);
        }
        let mut candidate =
            Candidate { reading, list, lists, disks: DiskScore::default(), weakness: None };
        if !list.score.solves {
            candidate.disks = trial.disk_score_of(list.moves, reading.habits);
            candidate.weakness = doubts::weakness(&candidate, lines, scope, trial.task);
        }
        candidates.push(candidate);
    }
    candidates
}

/// From the worst to the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Weak {
        moves: usize,
    },
    /// Much shorter than another, or a remark that happens to solve a tiny puzzle.
    Slight {
        moves: usize,
    },
    Failing {
        legal: usize,
        has_known_pegs: bool,
        is_unmixed: bool,
        moves: usize,
    },
    Solving {
        has_known_pegs: bool,
        last_line: u64,
        legal: usize,
    },
}

/// The last list that solves the puzzle, or else the one that accounts for most of the text. Of
/// equals, the first. There must be a candidate.
pub fn choose<'c, 'r>(candidates: &'c [Candidate<'r>], task: &Task) -> &'c Candidate<'r> {
    let is_overruled = |one: &Candidate| candidates.iter().any(|other| other.overrules(one));
    let open = Vec::from_iter(candidates.iter().filter(|one| !is_overruled(one)));
    let sound = open.iter().filter(|one| one.weakness.is_none());
    let longest = sound.map(|one| one.list.len()).max().unwrap_or(0);
    let best_of = |rivals: &mut dyn Iterator<Item = &'c Candidate<'r>>| {
        rivals.min_by_key(|one| Reverse(one.rank(longest, task)))
    };
    let best = best_of(&mut open.iter().copied()).unwrap_or(&candidates[0]);
    if best.list.score.solves {
        return best;
    }
    let is_a_later_try = |one: &&Candidate| {
        let is_whole = one.weakness.is_none() && task.is_long_enough(one.list.len());
        is_whole && best.list.is_before(&one.list) && !one.is_only_remarks()
    };
    best_of(&mut open.iter().copied().filter(is_a_later_try)).unwrap_or(best)
}

impl Candidate<'_> {
    fn rank(&self, longest: usize, task: &Task) -> Rank {
        let moves = self.list.len();
        let score = self.list.score;
        let has_known_pegs = score.has_known_pegs;
        let is_long = task.is_long_enough(moves) || 3 * moves >= 2 * longest;
        if self.weakness.is_some() {
            Rank::Weak { moves }
        } else if moves < 3 && self.is_only_remarks() {
            Rank::Slight { moves }
        } else if score.solves {
            let last_line = self.list.last().line.number;
            Rank::Solving { has_known_pegs, last_line, legal: score.legal }
        } else if is_long {
            let is_unmixed = !self.has_remarks() || self.is_only_remarks();
            Rank::Failing { legal: score.legal, has_known_pegs, is_unmixed, moves }
        } else {
            Rank::Slight { moves }
        }
    }

    pub fn has_remarks(&self) -> bool {
        self.list.moves.iter().any(|entry| entry.manner.is_remark())
    }

    fn is_only_remarks(&self) -> bool {
        self.list.moves.iter().all(|entry| entry.manner.is_remark())
    }

    /// Whether this tells the solution once more, in another notation, between `chosen`'s moves.
    pub fn echoes(&self, chosen: &Self) -> bool {
        let is_another_notation = self.reading.source.notation != chosen.reading.source.notation;
        let is_a_guess = self.reading.evidence == Evidence::Repetition;
        let mut pairs = self.list.moves.iter().zip(chosen.list.moves);
        let has_its_own_lines = pairs.all(|(ours, theirs)| ours.line.number != theirs.line.number);
        let is_between = has_its_own_lines && self.list.overlaps(&chosen.list);
        is_another_notation && !is_a_guess && is_between && self.list.score.solves
    }

    /// Whether this reads the same lines as `other`, and better.
    fn overrules(&self, other: &Self) -> bool {
        if other.reading.evidence == Evidence::Labels || !self.list.overlaps(&other.list) {
            return false;
        }
        if self.reading.evidence == Evidence::Labels {
            return 3 * self.list.len() >= 2 * other.list.len();
        }
        if self.weakness == Some(Cause::SideBySide) {
            // The other has read one of the columns.
            return other.list.len() < self.list.len() && !other.list.score.solves;
        }
        self.begins_like(other) && (self.sees_a_wrong_disk(other) || self.sees_more_moves(other))
    }

    /// Not so where "P1 to P3" is read as disk 1 to P, or "from A via B to C" as B to C.
    fn begins_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|candidate| candidate.list.first());
        // `A` and `PegA` are the same.
        let is_alike = |(one, other): (&str, &str)| one.contains(other) || other.contains(one);
        ours.line.number == theirs.line.number
            && ours.written.pegs().count() == theirs.written.pegs().count()
            && ours.written.pegs().zip(theirs.written.pegs()).all(is_alike)
    }

    /// Sentences miss the disk in `2: A -> B`, and a learned wording one that is named by its size.
    fn sees_a_wrong_disk(&self, other: &Self) -> bool {
        let is_a_guess = self.reading.evidence == Evidence::Repetition
            || self.list.first().written.disk.is_some_and(|disk| disk.bare_number().is_some());
        self.list.len() == other.list.len()
            && self.disks.misnamed > 0
            && self.list.score.legal < other.list.score.legal
            && !(is_a_guess && self.has_mostly_wrong_disks())
    }

    /// Over a quarter: then its numbers may be something else.
    pub fn has_mostly_wrong_disks(&self) -> bool {
        self.disks.misnamed > 1.max(self.list.len() / 4)
    }

    /// A learned wording misses a move that is worded otherwise.
    fn sees_more_moves(&self, other: &Self) -> bool {
        let extra_moves = self.list.len().saturating_sub(other.list.len());
        other.reading.evidence == Evidence::Repetition
            && self.reading.evidence != Evidence::Repetition
            && (1..=MOST_EXTRA_MOVES).contains(&extra_moves)
            && self.list.score.legal > 0
            && !self.has_remarks()
    }
}
