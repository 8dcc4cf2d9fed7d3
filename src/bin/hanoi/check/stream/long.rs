//! Judges a text that is too long to hold, as one list.
//!
//! The text's head is read as any text is, which fixes the notation, the wordings, the pegs and what
//! the numbers are. Then the list is played as it is read. Since the rest of the list must be like
//! its head, the usual doubts need to see only the head and the closing lines.

use std::io::Read;

use super::plain_lines::PlainLines;
use super::template_lines::TemplateLines;
use super::{LOOK_AHEAD, MOST_OTHER_LINES, first_piece, play};
use crate::check::answer::cleaning::{
    for_template, with_plain_line_ends, with_tuples_unwrapped, without_terminal_codes,
};
use crate::check::answer::passage::Passage;
use crate::check::answer::wrapping::ensure_no_wrapped_line;
use crate::check::answer::{ensure_no_mark, is_results_file};
use crate::check::doubts::Doubts;
use crate::check::doubts::word_set::peg_words;
use crate::check::judge::meaning_of;
use crate::check::lists::{self, Choice, MOST_IN_TALK};
use crate::check::outcome::cause::Cause;
use crate::check::outcome::{Doubt, Outcome, Unreadable};
use crate::check::read::chars::has_text;
use crate::check::read::known_notations::KnownNotations;
use crate::check::read::line::Line;
use crate::check::read::own::is_own_text;
use crate::check::read::reading::Reading;
use crate::check::read::template::TemplateReader;
use crate::check::referee::Referee;
use crate::puzzle::Task;
use crate::text::template::Template;

const HEAD_LINES: usize = 2000;
/// The number of moves from which a paragraph may be a whole solution, whatever the minimum is.
/// Reading may have stopped before the paragraph's end.
const LONG_PARAGRAPH: u64 = LOOK_AHEAD / 4 * 3;

/// Returns the head of a text that starts with `beginning`, which is its first lines. A line is cut
/// only if it is very long.
pub fn head_of(beginning: &str) -> &str {
    let piece = first_piece(beginning);
    let ends = piece.match_indices(['\n', '\r']).map(|(at, _)| at + 1);
    let whole_ends = ends.filter(|&end| !beginning[end - 1..].starts_with("\r\n"));
    let is_enough = |&(count, end): &(usize, usize)| count == HEAD_LINES || end > piece.len() / 2;
    let last = (1..).zip(whole_ends).find(is_enough);
    last.map_or(piece, |(_, end)| &piece[..end])
}

/// Judges free text, which is its `head` and then the `rest`.
pub fn free_text(head: &str, rest: impl Read, task: &Task) -> Result<Outcome, Unreadable> {
    plain_list(head, rest, task).map_err(|reason| match reason {
        Unreadable::InDoubt(..) | Unreadable::TooLong => Unreadable::NotPlain(Box::new(reason)),
        other => other,
    })
}

/// Judges every match of the `template` as a move of one list.
pub fn by_template(
    head: &str,
    rest: impl Read,
    template: &Template,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let text = with_plain_line_ends(head);
    let mut reader = TemplateReader::new(template, task);
    let stripped = for_template(&text, template);
    let mut head = Reading::new(&stripped, 1);
    reader.read(&mut head)?;
    if head.moves.is_empty() {
        return Err(Unreadable::NoEarlyMatch);
    }
    let meaning = meaning_of(&head.moves, &head, task)?;
    let mut referee = Referee::new(&meaning, task);
    let mut lines = TemplateLines { reader, template };
    play(text.as_bytes().chain(rest), 1, &mut lines, &mut referee)?;
    Ok(referee.outcome())
}

fn plain_list(head: &str, rest: impl Read, task: &Task) -> Result<Outcome, Unreadable> {
    let text = &cleaned(head)?;
    if !is_own_text(text, &task.names) {
        if is_results_file(text) {
            return Err(Unreadable::ResultsFile);
        }
        ensure_no_mark(Passage::whole(text), |_| true)?;
    }
    let mut notations = KnownNotations::new(task);
    let mut head = Reading::new(text, 1);
    head.read(&mut notations)?;
    if !text.ends_with('\n') {
        // The cut may have changed the last move.
        head.moves.pop();
    }
    let choice = lists::choose(&head, task).filter(may_be_plain).ok_or(Unreadable::TooLong)?;
    let meaning = meaning_of(choice.moves, &head, task)?;

    let first = choice.moves[0].line;
    let is_other_text = |line: &Line| !line.is_header && has_text(line.text);
    let mut referee = Referee::new(&meaning, task);
    referee.coverage.has_text_outside = head.lines[..first].iter().any(is_other_text);
    let mut lines = PlainLines::new(notations, choice.moves, &head, peg_words(&meaning, task));
    let input = head.text_from(first).as_bytes().chain(rest);
    play(input, head.lines[first].number, &mut lines, &mut referee)?;

    let mut closing = Reading::new(&lines.closing, referee.coverage.last + 1);
    closing.read(&mut KnownNotations::new(task))?;
    if let Some(written) = closing.moves.first() {
        return Err(Unreadable::at(Cause::MoveAfter, closing.quote(written)));
    }
    let new_list = new_list_in(&lines, referee.taken(), task);
    let outcome = referee.outcome();
    if let Some(reason) = lines.placeholder.take().filter(|_| !outcome.reaches_goal()) {
        return Err(reason);
    }
    let doubts = Doubts::new(&choice, &head, &meaning, &outcome, task).of_head(&closing.lines);
    let doubt = doubts.first().or(new_list.filter(|_| !outcome.reaches_goal()));
    outcome.unless_in_doubt(doubt)
}

/// The `head` of a free text, without what only its layout put there.
fn cleaned(head: &str) -> Result<String, Unreadable> {
    let head = with_plain_line_ends(head);
    ensure_no_wrapped_line(Passage::whole(&head))?;
    let head = without_terminal_codes(&head);
    Ok(with_tuples_unwrapped(&head).into_owned())
}

/// Whether the head's list is long enough to show its wordings, and only a few lines precede it.
fn may_be_plain(choice: &Choice) -> bool {
    let is_talk = |list: &&[_]| list.len() <= MOST_IN_TALK;
    let begins_early = choice.moves[0].line <= MOST_OTHER_LINES;
    begins_early && !is_talk(&choice.moves) && choice.earlier.iter().all(is_talk)
}

/// Doubts the list's last paragraph, if that is long enough to be a solution by itself.
fn new_list_in(lines: &PlainLines, moves: u64, task: &Task) -> Option<Doubt> {
    let (quote, moves_before) = lines.last_paragraph.clone()?;
    let length = moves - moves_before;
    let has_minimum = task.minimum.as_ref().is_some_and(|minimum| *minimum <= length.into());
    (has_minimum || length >= LONG_PARAGRAPH).then(|| Doubt::new(Cause::BeginsAgain, quote))
}
