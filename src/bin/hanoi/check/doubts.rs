//! The doubts that need the whole passage in view: about other lists in it, and whether its moves
//! are a list at all. Those about single lines are in `gaps`.

use super::Task;
use super::answer::Scope;
use super::choice::Candidate;
use super::interpreter::Interpreter;
use super::line::Line;
use super::lists::{self, List};
use super::mentions::is_outline;
use super::notations::Evidence;
use super::reading::{Entry, ReadLine};
use super::trial::Trial;
use super::unreadable::{Cause, Unreadable};

/// An outline has three steps, and so has the usual smaller example.
const MOST_MOVES_OF_TALK: usize = 3;

/// Why the verdict on `chosen` might not be the one on the list that the writer meant.
pub fn about_other_lists(
    chosen: &Candidate,
    candidates: &[Candidate],
    scope: Scope,
    trial: &mut Trial,
) -> Option<Unreadable> {
    if scope == Scope::Literal {
        return None;
    }
    let line = chosen.list.first().line.number;
    if chosen.list.score.solves {
        let failing =
            candidates.iter().find_map(|other| later_failing_list(chosen, other, trial))?;
        Some(Unreadable::Contradiction { solving: line, failing })
    } else {
        let solving = earlier_solving_list(chosen, candidates)?;
        Some(Unreadable::Contradiction { solving, failing: line })
    }
}

/// The line on which it starts.
fn later_failing_list(chosen: &Candidate, other: &Candidate, trial: &mut Trial) -> Option<u64> {
    let reading = other.reading;
    let end = chosen.list.last();
    let is_not_later = |entry: &Entry| {
        if reading.source == chosen.reading.source {
            entry.place() <= end.place()
        } else {
            entry.line.number <= end.line.number
        }
    };
    let later = &reading.moves[reading.moves.partition_point(is_not_later)..];
    if !trial.task.is_over_half(later.len()) {
        return None;
    }
    let mut lists = lists::part(later, reading, trial);
    // A faulty list may fall into pieces that are each short.
    if trial.task.is_long_enough(later.len()) && !lists.iter().any(|list| list.score.solves) {
        lists.push(List::whole(later, reading.habits, trial));
    }
    let could_be_an_answer = |list: &&List| {
        let is_a_wild_guess = reading.evidence == Evidence::Repetition
            && !list.score.has_known_pegs
            && list.score.legal < 2;
        trial.task.is_over_half(list.len()) && !is_a_wild_guess
    };
    let last = lists.iter().rfind(could_be_an_answer)?;
    (!last.score.solves).then(|| last.first().line.number)
}

/// The line on which it starts.
fn earlier_solving_list(chosen: &Candidate, candidates: &[Candidate]) -> Option<u64> {
    let start = chosen.list.first().place();
    let mut lists = candidates.iter().flat_map(|candidate| &candidate.lists);
    let solving = lists.find(|list| list.score.solves && list.last().place() < start)?;
    let is_the_same_move = solving.len() == 1 && solving.overlaps(&chosen.list);
    (!is_the_same_move).then(|| solving.first().line.number)
}

/// Why a list that does not solve the puzzle may be no list of moves at all.
pub fn weakness(
    candidate: &Candidate,
    lines: &[ReadLine],
    scope: Scope,
    task: &Task,
) -> Option<Cause> {
    let evidence = candidate.reading.evidence;
    if evidence == Evidence::Repetition {
        if candidate.disks.legal == 0 {
            return Some(Cause::NoLegalMove);
        }
        if candidate.has_mostly_wrong_disks() {
            return Some(Cause::NotDisks);
        }
        // Any two different names make a legal first move.
        if candidate.disks.legal == 1 && !candidate.list.score.has_known_pegs {
            return Some(Cause::Stray);
        }
    } else if evidence == Evidence::Labels || scope.is_block() {
        return None;
    }
    let text_lines = lines.iter().filter(|line| !is_part_of_notation(line, candidate)).count();
    let could_be_chance = evidence != Evidence::Words && !is_proved(candidate, text_lines, task);
    if could_be_chance || is_a_stray_few(candidate, text_lines, task) {
        Some(Cause::Stray)
    } else if is_part_of_an_outline(candidate, lines, task) {
        Some(Cause::Outline)
    } else if stands_in_columns(candidate) {
        Some(Cause::SideBySide)
    } else {
        None
    }
}

fn is_part_of_notation(line: &ReadLine, candidate: &Candidate) -> bool {
    line.found_by(candidate.reading.source.notation).any(|found| found.is_structure())
}

/// Rows of numbers may be anything, unless they start well or fill the text.
fn is_proved(candidate: &Candidate, text_lines: usize, task: &Task) -> bool {
    let moves = candidate.list.moves;
    let with_disks = moves.iter().filter(|entry| entry.written.disk.is_some()).count();
    let is_uniform = with_disks == 0 || with_disks == moves.len();
    let fills_the_text = 2 * moves.len() >= text_lines || moves.len() as u64 == task.long_enough();
    candidate.list.score.legal > 1 || is_uniform && fills_the_text
}

/// The most moves that stand together, or that make sense together.
fn sure_moves(candidate: &Candidate) -> usize {
    let stretches = lists::stretches(candidate.list.moves, candidate.reading.habits);
    let most_together = stretches.iter().map(|stretch| stretch.len()).max().unwrap_or(0);
    most_together.max(candidate.list.score.legal)
}

/// Never more than a few together, in prose or in a text that is mostly something else.
fn is_a_stray_few(candidate: &Candidate, text_lines: usize, task: &Task) -> bool {
    let list = candidate.list;
    let sure_moves = sure_moves(candidate);
    let is_few = sure_moves <= MOST_MOVES_OF_TALK && !task.is_long_enough(sure_moves);
    let is_outnumbered = text_lines > 2 * list.len() + 1;
    let is_wordy = list.moves.iter().any(|entry| !entry.written.tone.is_plain());
    is_few && (is_outnumbered || is_wordy && !task.is_long_enough(list.len()))
}

/// Far too few for a solution, and the text goes on to move several disks at once.
fn is_part_of_an_outline(candidate: &Candidate, lines: &[ReadLine], task: &Task) -> bool {
    let Candidate { list, reading, .. } = candidate;
    if task.is_over_half(sure_moves(candidate) - 1) || task.is_long_enough(list.len()) {
        return false;
    }
    let pegs = Interpreter::new(list.first().written, reading.habits, task).pegs;
    let mut later = lines.iter().filter(|read| read.line.number > list.first().line.number);
    // A learned wording takes such a line for one more move.
    let is_learned = reading.evidence == Evidence::Repetition;
    later.any(|read| {
        let has_no_move = read.moves_of(reading.source).next().is_none();
        (has_no_move || is_learned) && is_outline(read.line, &pegs, task)
    })
}

/// `1. A -> C    5. B -> A`, where the steps go down the page and not across it.
fn stands_in_columns(candidate: &Candidate) -> bool {
    let [first, second, ..] = candidate.list.moves else { return false };
    let Some(step) = first.manner.step else { return false };
    if second.manner.opens_line {
        return false;
    }
    let Some(between) = first.line.text.get(first.written.at..second.written.at) else {
        return false;
    };
    let cells = between.split(['\t', '|']).flat_map(|cell| cell.split("  ")).skip(1);
    let mut steps = cells.filter_map(|text| Line { text, ..first.line }.step());
    steps.any(|other| other.number.saturating_sub(step) > 1)
}
