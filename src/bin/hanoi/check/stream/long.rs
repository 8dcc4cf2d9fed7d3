//! A text that is too long to hold is taken as one list. Its head is read as any text is, which
//! fixes the notation, the pegs and what the numbers are. Then the list is played as it is read.

use std::io::Read;

use hanoi::Illegal;

use super::free_lines::{FreeLines, Scope};
use super::pattern::Pattern;
use super::template_lines::TemplateLines;
use super::{LineReader, first_piece};
use crate::check::answer::blocks::{AnswerBlock, blocks_from_last};
use crate::check::answer::cleaning::{with_plain_line_ends, with_tuples_unwrapped, without_colour};
use crate::check::answer::drafts::{after_drafts, ensure_no_bare_move_between};
use crate::check::answer::fields::draft_fields;
use crate::check::answer::is_results_file;
use crate::check::answer::passage::Passage;
use crate::check::doubts::Doubts;
use crate::check::doubts::block::{earlier_part_in, may_be_a_part};
use crate::check::judge::meaning_of;
use crate::check::lists::{self, Choice, MOST_IN_TALK};
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Outcome, Unreadable, Verdict};
use crate::check::read::chars::has_text;
use crate::check::read::form::Form;
use crate::check::read::line::Line;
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
    if is_own_text(&head, &task.names) {
        return judge_list(Passage::whole(&head), None, rest, task);
    }
    if is_results_file(&head) {
        return Err(Unreadable::ResultsFile);
    }
    let answer = answer_in(&head)?;
    let mut blocks = blocks_from_last(answer);
    let block = blocks.next().transpose()?;
    let outcome = judge_list(answer, block, rest, task)?;
    if may_be_a_part(&outcome) {
        ensure_no_bare_move_between(&head)?;
    }
    let doubt = earlier_part_in(blocks, &outcome, task)?;
    outcome.unless(doubt)
}

pub fn by_template(
    head: &str,
    rest: impl Read,
    template: &Template,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let head = with_plain_line_ends(head);
    let answer = answer_in(&head)?;
    let mut reader = TemplateReader::new(template, task);
    let mut reading = Reading::new(answer.text, answer.first_line);
    reader.read(&mut reading)?;
    let first = reading.moves.first().ok_or(Unreadable::NoListInHead)?;
    let meaning = meaning_of(&reading.moves, &reading, task)?;
    let mut lines = TemplateLines { reader, meaning: &meaning, task };
    let input = reading.text_from(first.line).as_bytes().chain(rest);
    play(first, &reading, input, &mut lines, Referee::new(&meaning, task))
}

/// A field's value may run on past the `head`, so none may be a draft.
fn answer_in(head: &str) -> Result<Passage<'_>, Unreadable> {
    match draft_fields(head).next() {
        Some((_, value)) => {
            Err(Unreadable::at(Cause::MarkInLongText, Passage::whole(head).quote(value.start)))
        }
        None => after_drafts(head),
    }
}

/// The list that begins in the `block`, or else in the `answer`, and may go on in the `rest`.
fn judge_list(
    answer: Passage,
    block: Option<AnswerBlock>,
    rest: impl Read,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let body = block.as_ref().map_or(answer, |block| block.body);
    let content = block.as_ref().map_or(body.text.into(), |block| block.end.content(body.text));
    let content = with_tuples_unwrapped(&content);
    let mut form = Form::new(task);
    let mut head = Reading::new(&content, body.first_line);
    head.read(&mut form)?;
    if !answer.text.ends_with('\n') && head.moves.len() > 1 {
        // The cut may have changed it.
        head.moves.pop();
    }
    let shows_pattern = |choice: &Choice| choice.moves.len() > MOST_IN_TALK;
    let choice =
        lists::choose(&head, task).filter(shows_pattern).ok_or(Unreadable::NoListInHead)?;
    let first = &choice.moves[0];
    let meaning = meaning_of(choice.moves, &head, task)?;

    let lines_before = body.text.split_inclusive('\n').take(first.line);
    let (before, list) = body.text.split_at(lines_before.map(str::len).sum());
    let after_block = block.as_ref().map_or("", |block| block.rest.text);
    let input = list.as_bytes().chain(after_block.as_bytes()).chain(rest);
    let ellipsis_line = block.as_ref().and_then(|_| body.ellipsis_line());
    let scope = block.map_or(Scope::OpenText, |mut block| {
        block.end.find_in(before);
        Scope::InBlock(block.end)
    });

    let pattern = Pattern::of(choice.moves, &head, &meaning, task);
    let mut lines = FreeLines::new(form, pattern, first, scope, &meaning, task);
    let outcome = play(first, &head, input, &mut lines, Referee::new(&meaning, task))?;
    let outcome = outcome.abridged_from(ellipsis_line);
    let doubt = Doubts::new(&choice, &head, &meaning, &outcome, task)
        .first()
        .or_else(|| lines.doubt_about(&outcome))
        .or_else(|| may_count_otherwise(&outcome));
    outcome.unless(doubt)
}

/// Only the whole list would show that it numbers its disks from the largest.
fn may_count_otherwise(outcome: &Outcome) -> Option<Doubt> {
    let Verdict::Illegal(fault) = &outcome.verdict else { return None };
    let is_first_disk = outcome.moves == 0 && matches!(fault.rule, Illegal::NotOnTop { .. });
    is_first_disk.then(|| Doubt::new(Cause::FirstDiskInLongText, fault.quote.clone()))
}

/// Plays the `input`, which starts with the line of the `first` move.
fn play(
    first: &Written,
    head: &Reading,
    input: impl Read,
    lines: &mut impl LineReader,
    mut referee: Referee,
) -> Result<Outcome, Unreadable> {
    let is_other_text = |line: &Line| !line.is_header && has_text(line.text);
    let starts_late = head.lines[0].number > 1;
    referee.coverage.has_text_outside =
        starts_late || head.lines[..first.line].iter().any(is_other_text);
    super::play(input, head.line_of(first).number, lines, &mut referee)?;
    Ok(referee.outcome())
}
