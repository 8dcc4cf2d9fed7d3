//! Judges a text that is held whole: its answer, that answer's list, and the doubts about it.

use super::answer::cleaning::{with_plain_line_ends, with_tuples_unwrapped, without_colour};
use super::answer::{self, Block, Passage};
use super::doubts::Doubts;
use super::lists::{self, List, MOST_IN_TALK};
use super::meaning::Meaning;
use super::meaning::offer;
use super::meaning::replay;
use super::outcome::cause::{Cause, Doubt};
use super::outcome::fit::Fit;
use super::outcome::{Outcome, Unreadable, Verdict};
use super::read::chars::has_text;
use super::read::form::Form;
use super::read::own::is_own_text;
use super::read::reading::Reading;
use super::read::template::TemplateReader;
use super::referee::Referee;
use crate::puzzle::Task;
use crate::text::template::Template;

/// Blocks that are never closed overlap, and each is read anew. This keeps the time linear.
const MOST_OVERLAPPING_BYTES: usize = 8 << 20;

pub fn free_text(text: &str, task: &Task) -> Result<Outcome, Unreadable> {
    let text = with_plain_line_ends(text);
    if text.trim_start().is_empty() {
        return Ok(Outcome::of_no_moves(task));
    }
    if is_own_text(&text, &task.names) {
        // A header alone is what `hanoi` prints where there is nothing to do.
        let header_alone = || Some(Outcome::of_no_moves(task)).filter(Outcome::reaches_goal);
        let outcome = judge_passage(Passage::whole(&text), None, task)?;
        return outcome.or_else(header_alone).ok_or(Unreadable::NoMove);
    }
    if answer::is_results_file(&text) {
        return Err(Unreadable::ResultsFile);
    }
    let text = without_colour(&text);
    let answer = answer::without_drafts(&text);
    let mut bytes_read = 0;
    for block in answer::blocks(answer).iter().rev() {
        let body = block.body();
        bytes_read += body.text.len();
        if bytes_read > text.len() + MOST_OVERLAPPING_BYTES {
            return Err(Unreadable::UnclosedBlocks);
        }
        if let Some(outcome) = judge_block(block, body, task)? {
            return Ok(as_part_of(&text, body, outcome));
        }
    }
    let has_draft = answer.text.len() < text.len();
    let no_move = if has_draft { Unreadable::OnlyADraft } else { Unreadable::NoMove };
    let outcome = judge_passage(answer, None, task)?.ok_or(no_move)?;
    Ok(as_part_of(&text, answer, outcome))
}

/// Every match outside the drafts is a move of one list.
pub fn by_template(text: &str, template: &Template, task: &Task) -> Result<Outcome, Unreadable> {
    let text = with_plain_line_ends(text);
    if text.trim_start().is_empty() {
        return Ok(Outcome::of_no_moves(task));
    }
    let answer = answer::without_drafts(&text);
    let mut reading = Reading::new(answer.text, answer.first_line);
    TemplateReader::new(template, task).read(&mut reading);
    if reading.moves.is_empty() {
        return Err(Unreadable::NoMatch);
    }
    let meaning = meaning_of(&reading.moves, &reading, task)?;
    let outcome = play(&reading.moves, &reading, &meaning, task)?;
    Ok(as_part_of(&text, answer, outcome))
}

/// `None` if it has no move.
fn judge_block(block: &Block, body: Passage, task: &Task) -> Result<Option<Outcome>, Unreadable> {
    let content = Passage { text: &block.content(body), ..body };
    let Some(outcome) = judge_passage(content, body.ellipsis_line(), task)? else {
        return Ok(None);
    };
    let rest = block.onwards.after(body.text.len());
    let doubt = outcome.reaches_goal().then(|| failing_list_in(rest, task)).flatten();
    outcome.unless(doubt).map(Some)
}

fn failing_list_in(passage: Passage, task: &Task) -> Option<Doubt> {
    let text = with_tuples_unwrapped(passage.text);
    let mut reading = Reading::new(&text, passage.first_line);
    reading.read(&mut Form::new(task));
    let fails = |list: &List| list.len() > MOST_IN_TALK && !replay::passes(list, task);
    let list = lists::lists_in(&reading, task).into_iter().find(fails)?;
    Some(Doubt { cause: Cause::FailureAfterBlock, quote: reading.quote(&list[0]) })
}

/// Steps 2 to 4. `None` if it has no move.
fn judge_passage(
    passage: Passage,
    ellipsis_line: Option<u64>,
    task: &Task,
) -> Result<Option<Outcome>, Unreadable> {
    let text = with_tuples_unwrapped(passage.text);
    let mut reading = Reading::new(&text, passage.first_line);
    reading.read(&mut Form::new(task));
    let Some(choice) = lists::choose(&reading, task) else { return Ok(None) };
    let meaning = meaning_of(choice.moves, &reading, task)?;
    let outcome = play(choice.moves, &reading, &meaning, task)?;

    if let Some(line) = ellipsis_line.filter(|&line| outcome.fails_after(line)) {
        return Ok(Some(Outcome { verdict: Verdict::Abridged(line), ..outcome }));
    }
    let doubts = Doubts::new(&choice, &reading, &meaning, task);
    let doubt = if outcome.reaches_goal() { doubts.about_pass() } else { doubts.about_failure() };
    outcome.unless(doubt).map(Some)
}

pub fn meaning_of(list: List, reading: &Reading, task: &Task) -> Result<Meaning, Unreadable> {
    for written in list {
        if let Some(flaw) = written.flaw {
            return Err(Unreadable::at(Cause::Flawed(flaw), reading.quote(written)));
        }
    }
    let unknown = || Unreadable::UnknownPegs(reading.quote(&list[0]), offer::pegs_for(list, task));
    Meaning::of(list, task).ok_or_else(unknown)
}

fn play(
    list: List,
    reading: &Reading,
    meaning: &Meaning,
    task: &Task,
) -> Result<Outcome, Unreadable> {
    let mut referee = Referee::new(meaning, task);
    let mut moves = list.iter().peekable();
    for (at, line) in reading.lines.iter().enumerate() {
        let is_in_list = moves.peek().is_some_and(|written| written.line == at);
        let is_the_header = line.is_header && referee.coverage.first == 0;
        if !is_in_list && !is_the_header && has_text(line.text) {
            referee.coverage.add_other_text();
        }
        while let Some(written) = moves.next_if(|written| written.line == at) {
            if referee.has_found_fault() {
                referee.coverage.add_move(line.number);
            } else if referee.take(written, line).is_none() {
                return Err(Unreadable::at(Cause::NoDiskOrSource, reading.quote(written)));
            }
        }
    }
    let mut outcome = referee.outcome();
    if let Verdict::Illegal(_) = outcome.verdict {
        let attempts = list.iter().filter_map(|written| meaning.attempt(written, task));
        outcome.fit = Fit::of_list(attempts, task);
    }
    Ok(outcome)
}

/// Notes whether `text` has more lines of text than the `passage` that was judged.
fn as_part_of(text: &str, passage: Passage, mut outcome: Outcome) -> Outcome {
    let judged = passage.first_line..=passage.last_line();
    let mut others = (1..).zip(text.lines()).filter(|(number, _)| !judged.contains(number));
    outcome.coverage.has_text_outside |= others.any(|(_, line)| has_text(line));
    outcome
}
