//! The four steps, for a text that is held.

use super::answer::{self, Passage};
use super::choice;
use super::doubts;
use super::line;
use super::notations;
use super::reading::{self, ReadLine};
use super::referee::Referee;
use super::trial::Trial;
use super::unreadable::{Cause, Doubt, Unreadable};
use super::{Outcome, Task};
use crate::text::template::Template;

/// Why a passage has no move.
pub enum NoMove {
    Blank,
    Text,
    /// A table or an object is there, but broken.
    Broken(Doubt),
}

pub fn judge(text: &str, task: &Task, template: Option<&Template>) -> Outcome {
    let answer = answer::find(line::lines(text), task, template.is_some());
    if let Some(reason) = answer.scanner.objection() {
        return Outcome::unreadable(task, reason);
    }
    for block in answer.blocks.iter().rev() {
        if let Ok(outcome) = judge_passage(block, task, template) {
            return outcome;
        }
    }
    judge_passage(&answer.text, task, template)
        .unwrap_or_else(|why| without_a_move(why, &answer.scanner, task))
}

/// Steps 2 to 4.
pub fn judge_passage(
    passage: &Passage,
    task: &Task,
    template: Option<&Template>,
) -> Result<Outcome, NoMove> {
    let mut notations = notations::for_passage(passage, task, template);
    let lines = reading::read_lines(&passage.lines, &mut notations);
    let readings = reading::readings(&lines, &notations, task);
    if readings.is_empty() {
        return Err(why_no_move(&lines));
    }

    let mut trial = Trial::new(task);
    let candidates = choice::candidates(&readings, &lines, passage.scope, &mut trial);
    let chosen = choice::choose(&candidates, task);

    let mut referee = Referee::new(chosen, &candidates, passage.scope, task);
    referee.take_passage(&lines, chosen.list.moves);
    let rival = doubts::about_other_lists(chosen, &candidates, passage.scope, &mut trial);
    let mut outcome = referee.finish(passage.ellipsis, rival);
    outcome.wordings = notations::wordings(&notations);
    Ok(outcome)
}

fn why_no_move(lines: &[ReadLine]) -> NoMove {
    for line in lines {
        if let Some((cause @ (Cause::Row | Cause::Columns), at)) = line.broken_label() {
            return NoMove::Broken(Doubt { cause, quote: line.line.quote(at) });
        }
    }
    if lines.iter().all(ReadLine::is_frame) { NoMove::Blank } else { NoMove::Text }
}

pub fn without_a_move(why: NoMove, scanner: &answer::Scanner, task: &Task) -> Outcome {
    let reason = match why {
        NoMove::Broken(doubt) => Unreadable::Doubt(doubt),
        NoMove::Blank if !scanner.has_marks() => return Outcome::of_no_moves(task),
        NoMove::Blank | NoMove::Text => scanner.why_no_move(),
    };
    Outcome::unreadable(task, reason)
}
