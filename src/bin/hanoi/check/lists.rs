//! Step 3: parts a reading into lists, and takes the one to judge. A text may hold several: a
//! plan, a smaller example, a correction, a recap.

use super::habits::Habits;
use super::notations::Evidence;
use super::reading::{Entry, Reading};
use super::trial::{Score, Trial};
use super::written::Tone;

/// At least one move.
#[derive(Clone, Copy)]
pub struct List<'r> {
    pub moves: &'r [Entry<'r>],
    pub score: Score,
}

impl<'r> List<'r> {
    pub fn whole(moves: &'r [Entry<'r>], habits: Habits, trial: &mut Trial) -> Self {
        Self { moves, score: trial.score_of(moves, habits) }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn first(&self) -> &'r Entry<'r> {
        &self.moves[0]
    }

    pub fn last(&self) -> &'r Entry<'r> {
        &self.moves[self.len() - 1]
    }

    pub fn is_before(&self, other: &Self) -> bool {
        self.last().line.number < other.first().line.number
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.is_before(other) && !other.is_before(self)
    }
}

/// The stretches of `moves` between breaks. Nothing between two steps that count on is a break.
pub fn stretches<'r>(moves: &'r [Entry<'r>], habits: Habits) -> Vec<&'r [Entry<'r>]> {
    let mut is_start = vec![true];
    let mut last_step = moves[0].manner.step.map(|_| 0);
    for index in 1..moves.len() {
        let manner = moves[index].manner;
        is_start.push(habits.is_break(moves[index - 1].manner, manner));
        if let Some(last) = last_step
            && manner.is_the_step_after(moves[last].manner)
        {
            is_start[last + 1..].fill(false);
        }
        if manner.step.is_some() {
            last_step = Some(index);
        }
    }
    let mut stretches = Vec::new();
    let mut rest = moves;
    for stretch in is_start.chunk_by(|_, &next_starts| !next_starts) {
        stretches.extend(rest.split_off(..stretch.len()));
    }
    stretches
}

/// The lists among `moves`, which are some of the reading's.
pub fn part<'r>(moves: &'r [Entry<'r>], reading: &Reading, trial: &mut Trial) -> Vec<List<'r>> {
    let mut lists = Vec::new();
    let mut start = 0;
    let mut end = 0;
    trial.begin(moves[0].written, reading.habits);
    for stretch in stretches(moves, reading.habits) {
        if end > 0 && begins_a_list(stretch, reading, trial) {
            lists.push(List { moves: &moves[start..end], score: trial.score() });
            trial.begin(stretch[0].written, reading.habits);
            start = end;
        }
        trial.play(stretch);
        end += stretch.len();
    }
    lists.push(List { moves: &moves[start..], score: trial.score() });
    lists
}

/// Or else it is the next stage of the list that `trial` has played.
fn begins_a_list(stretch: &[Entry], reading: &Reading, trial: &Trial) -> bool {
    let first = &stretch[0];
    let is_in_the_same_table = reading.evidence == Evidence::Labels && !first.manner.is_introduced;
    if trial.task.is_long_enough(stretch.len()) {
        true
    } else if is_in_the_same_table {
        false
    } else if trial.has_failed() {
        trial.could_begin_with(first.written, reading.habits)
    } else if first.written.tone != Tone::Bare && trial.score().solves {
        true
    } else {
        !trial.is_continued_by(first.written)
    }
}

/// The last of `lists` that is long enough to be a solution. If there is none it is the longest,
/// unless nothing is numbered or they are the stages of one: then it is the `whole` reading.
pub fn choose<'r>(
    lists: &[List<'r>],
    whole: List<'r>,
    reading: &Reading,
    trial: &Trial,
) -> List<'r> {
    let task = trial.task;
    if let Some(&list) = lists.iter().rfind(|list| task.is_long_enough(list.len())) {
        let lacks_its_first_move = !list.score.solves && are_parted_by_a_prompt(lists);
        return if lacks_its_first_move { whole } else { list };
    }
    let are_stages = whole.len() as u64 == task.long_enough();
    if are_stages || !reading.habits.numbers_its_steps {
        return whole;
    }
    let length_and_detail = |list: &List| (list.len(), list.first().written.disk.is_some());
    lists.iter().copied().max_by_key(length_and_detail).unwrap_or(whole)
}

/// A program's first move may share its line with a prompt, which sets it apart from the others.
fn are_parted_by_a_prompt(lists: &[List]) -> bool {
    let [opening, rest] = lists else { return false };
    let [only] = opening.moves else { return false };
    let next = rest.first();
    next.line.number == only.line.number + 1 && next.manner.has_the_form_of(only.manner)
}
