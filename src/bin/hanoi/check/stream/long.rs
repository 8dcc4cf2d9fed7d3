//! A text that is too long to hold is taken as one list. Its head is read as any text is, which
//! fixes the notation, the pegs and what the numbers are. Then the list is played as it is read.

use std::io::Read;

use super::later_lines::{FreeLines, TemplateLines};
use super::{LineReader, first_piece};
use crate::check::answer::cleaning::{with_plain_line_ends, with_tuples_unwrapped, without_colour};
use crate::check::answer::{self, passage::Passage};
use crate::check::doubts::Doubts;
use crate::check::judge::meaning_of;
use crate::check::lists;
use crate::check::outcome::{Outcome, Unreadable};
use crate::check::read::chars::has_text;
use crate::check::read::form::Form;
use crate::check::read::own::is_own_text;
use crate::check::read::reading::Reading;
use crate::check::read::template::TemplateReader;
use crate::check::read::written::Written;
use crate::check::referee::Referee;
use crate::puzzle::Task;
use crate::text::template::Template;

const HEAD_LINES: usize = 2000;

/// The first lines of a text that starts with `beginning`. Only a very long one is cut.
pub fn head_of(beginning: &str) -> &str {
    let piece = first_piece(beginning);
    let ends = piece.match_indices(['\n', '\r']).map(|(at, _)| at + 1);
    let whole_ends = ends.filter(|&end| !beginning[end - 1..].starts_with("\r\n"));
    let is_enough = |&(count, end): &(usize, usize)| count == HEAD_LINES || end > piece.len() / 2;
    let last = (1..).zip(whole_ends).find(is_enough);
    last.map_or(piece, |(_, end)| &piece[..end])
}

pub fn free_text(head: &str, rest: impl Read, task: &Task) -> Result<Outcome, Unreadable> {
    let head = with_plain_line_ends(head);
    let head = without_colour(&head);
    let answer = answer_in(&head, task)?;
    let text = with_tuples_unwrapped(answer.text);
    let mut form = Form::new(task);
    let mut reading = Reading::new(&text, answer.first_line);
    reading.read(&mut form);
    if !text.ends_with('\n') && reading.moves.len() > 1 {
        // The cut may have changed it.
        reading.moves.pop();
    }
    let choice = lists::choose(&reading, task).ok_or(Unreadable::NoListInHead)?;
    let meaning = meaning_of(choice.moves, &reading, task)?;

    let mut lines = FreeLines::new(form, choice.moves, &reading, &meaning, task);
    let referee = Referee::new(&meaning, task);
    let outcome = play(&choice.moves[0], &reading, rest, &mut lines, referee)?;
    let later = if outcome.reaches_goal() { lines.about_pass } else { lines.about_failure };
    let doubt = Doubts::new(&choice, &reading, &meaning, &outcome, task).first().or(later);
    outcome.unless(doubt)
}

pub fn by_template(
    head: &str,
    rest: impl Read,
    template: &Template,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let head = with_plain_line_ends(head);
    let answer = answer::drafts::after_drafts(&head)?;
    let mut reader = TemplateReader::new(template, task);
    let mut reading = Reading::new(answer.text, answer.first_line);
    reader.read(&mut reading);
    let first = reading.moves.first().ok_or(Unreadable::NoListInHead)?;
    let meaning = meaning_of(&reading.moves, &reading, task)?;
    let mut lines = TemplateLines { reader, meaning: &meaning, task };
    play(first, &reading, rest, &mut lines, Referee::new(&meaning, task))
}

/// The part of `head` in which the list begins. It runs on to the head's end.
fn answer_in<'t>(head: &'t str, task: &Task) -> Result<Passage<'t>, Unreadable> {
    if is_own_text(head, &task.names) {
        return Ok(Passage::whole(head));
    }
    if answer::is_results_file(head) {
        return Err(Unreadable::ResultsFile);
    }
    let answer = answer::drafts::after_drafts(head)?;
    let block = answer::blocks::blocks_from_last(answer).next().transpose()?;
    Ok(block.map_or(answer, |it| {
        answer.after(answer.text.len() - it.body.text.len() - it.rest.text.len())
    }))
}

/// Plays the head from the line of the `first` move on, and then the `rest` of the input.
fn play(
    first: &Written,
    head: &Reading,
    rest: impl Read,
    lines: &mut impl LineReader,
    mut referee: Referee,
) -> Result<Outcome, Unreadable> {
    let mut before = head.lines[..first.line].iter();
    let starts_late = head.lines[0].number > 1;
    referee.coverage.has_text_outside =
        starts_late || before.any(|it| !it.is_header && has_text(it.text));
    let input = head.text_from(first.line).as_bytes().chain(rest);
    super::play(input, head.line_of(first).number, lines, &mut referee)?;
    Ok(referee.outcome())
}
