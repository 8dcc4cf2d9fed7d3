//! Step 3: finds the lists in a text, and chooses the one that is its answer.

use super::meaning::replay::{self, Replay};
use super::read::line::Line;
use super::read::reading::Reading;
use super::read::written::Written;
use crate::puzzle::Task;

/// The most moves in a list that may be mere talk. An outline of the recursion has three steps.
pub const MOST_IN_TALK: usize = 3;

/// Moves that together are one attempt at the puzzle. A list is never empty.
pub type List<'r> = &'r [Written];

/// The list that is a text's answer, with the lists before and after it.
pub struct Choice<'r> {
    pub earlier: Vec<List<'r>>,
    pub moves: List<'r>,
    pub later: Vec<List<'r>>,
}

/// Chooses the last list that is longer than talk, or else the last of the longest lists.
pub fn choose<'r>(reading: &'r Reading, task: &Task) -> Option<Choice<'r>> {
    let mut earlier = lists_in(reading, task);
    let at = (0..earlier.len()).max_by_key(|&at| earlier[at].len().min(MOST_IN_TALK + 1))?;
    let later = earlier.split_off(at + 1);
    let moves = earlier.pop()?;
    Some(Choice { earlier, moves, later })
}

/// Splits a text's moves into lists.
///
/// A run that legally continues the list before it is a stage of that list, unless the run solves
/// the puzzle by itself. Any other run begins a new list.
pub fn lists_in<'r>(reading: &'r Reading, task: &Task) -> Vec<List<'r>> {
    let mut lists: Vec<List> = Vec::new();
    // The replay of the last list, as far as that has been played.
    let mut played: Option<Replay> = None;
    let mut run_start = 0;
    for run in runs_in(reading) {
        let list_start = run_start - lists.last().map_or(0, |list| list.len());
        let with_one_more = &reading.moves[list_start..=run_start];
        played = match played {
            _ if lists.is_empty() => None,
            Some(replay) => replay.extended_to(with_one_more),
            None => Replay::of(with_one_more, task),
        };
        played = played.filter(|replay| replay.is_legal() && !replay::passes(run, task));
        run_start += run.len();
        if played.is_some() {
            lists.pop();
            lists.push(&reading.moves[list_start..run_start]);
        } else {
            lists.push(run);
        }
    }
    lists
}

/// Splits a text's moves into runs, which are moves that follow each other and look alike.
fn runs_in<'r>(reading: &'r Reading) -> impl Iterator<Item = List<'r>> {
    let gaps_cut = !gaps_are_usual(reading, &reading.moves);
    let look = |line: &Line| (line.notation, line.has_prose_move, line.is_title());
    reading.moves.chunk_by(move |last, next| match (last.step, next.step) {
        (Some(last_step), Some(next_step)) => next_step > last_step,
        _ if last.line == next.line => true,
        (None, None) => {
            let is_cut = gaps_cut && has_gap(reading, last, next);
            !is_cut && look(reading.line_of(last)) == look(reading.line_of(next))
        }
        _ => false,
    })
}

fn has_gap(reading: &Reading, last: &Written, next: &Written) -> bool {
    reading.lines[last.line..next.line].iter().any(Line::is_unread)
}

/// Whether at least half of the `moves` are followed by a line without a move, as where a program
/// draws the pegs after each.
pub fn gaps_are_usual(reading: &Reading, moves: &[Written]) -> bool {
    let gaps = moves.windows(2).filter(|pair| has_gap(reading, &pair[0], &pair[1])).count();
    moves.len() > 2 && 2 * gaps >= moves.len()
}
