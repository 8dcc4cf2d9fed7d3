//! Judges a text that is held whole: finds its answer, plays the answer's list, and looks for
//! doubts. The text is not blank, its line ends are all `\n`, and its wrapped lines are joined.

use super::answer::blocks::{AnswerBlock, blocks_from_last};
use super::answer::cleaning::{
    before_cut_tuple, for_template, with_tuples_unwrapped, without_terminal_codes,
};
use super::answer::drafts::{self, OutsideDrafts};
use super::answer::fields::{self, DraftField, draft_fields, first_draft_in};
use super::answer::is_results_file;
use super::answer::passage::Passage;
use super::doubts::block::{contrary_list_in, earlier_part_in, may_be_a_part};
use super::doubts::{Doubts, placeholders};
use super::lists::{self, List};
use super::meaning::{Meaning, odd_names, offer};
use super::outcome::cause::Cause;
use super::outcome::{Doubt, Outcome, Unreadable, Verdict};
use super::read::chars::has_text;
use super::read::known_notations::KnownNotations;
use super::read::own::is_own_text;
use super::read::reading::Reading;
use super::read::template::TemplateReader;
use super::referee::play;
use crate::puzzle::Task;
use crate::text::template::Template;

pub fn free_text(text: &str, task: &Task) -> Result<Outcome, Unreadable> {
    if is_own_text(text, &task.names) {
        // A header or a count alone is what `hanoi` prints where there is nothing to do.
        let header_alone = || Some(Outcome::of_no_moves(task)).filter(Outcome::reaches_goal);
        let outcome = judge_passage(Passage::whole(text), None, task)?;
        return outcome.or_else(header_alone).ok_or(Unreadable::NoMove);
    }
    if is_results_file(text) {
        return Err(Unreadable::ResultsFile);
    }
    outside_drafts(&without_terminal_codes(text), &|answer| judge_uncut(answer, task))
}

/// Judges every match of the `template` outside the drafts as a move of one list.
pub fn by_template(text: &str, template: &Template, task: &Task) -> Result<Outcome, Unreadable> {
    outside_drafts(&for_template(text, template), &|answer| {
        let mut reading = Reading::new(answer.text, answer.first_line);
        TemplateReader::new(template, task).read(&mut reading)?;
        if reading.moves.is_empty() {
            return Err(Unreadable::NoMatch);
        }
        let (_, outcome) = play_list(&reading.moves, &reading, task)?;
        Ok(outcome)
    })
}

/// A way to judge a passage: as free text, or by a template.
type Judge<'j> = &'j dyn Fn(Passage) -> Result<Outcome, Unreadable>;

/// Runs `judge` on the part of `text` that is no draft, and doubts the result if a draft may matter
/// to it.
fn outside_drafts(text: &str, judge: Judge) -> Result<Outcome, Unreadable> {
    let plain = fields::without(DraftField::Text, text);
    let whole = Passage::whole(&plain);
    let outside = drafts::split(&plain)?;
    let outcome = judge_after_drafts(text, whole, outside.answer, judge)?;
    let doubt = moves_before_a_draft(whole, &outside, &outcome, judge)
        .or_else(|| moves_in_a_nested_draft(outside.answer, &outcome, judge));
    outcome.unless_in_doubt(doubt)
}

/// Judges the `answer`, which is what follows the last draft in the `whole`. The `original` text
/// still has the drafts that are fields.
fn judge_after_drafts(
    original: &str,
    whole: Passage,
    answer: Passage,
    judge: Judge,
) -> Result<Outcome, Unreadable> {
    let has_draft = || answer.text.len() < whole.text.len() || first_draft_in(original).is_some();
    match judge(answer) {
        Err(Unreadable::NoMove) if has_draft() => Err(Unreadable::OnlyADraft),
        judged => Ok(as_part_of(whole, answer, judged?)),
    }
}

/// Doubts an answer that may only continue the moves that stand before a draft.
fn moves_before_a_draft(
    whole: Passage,
    outside: &OutsideDrafts,
    outcome: &Outcome,
    judge: Judge,
) -> Option<Doubt> {
    let draft_start = outside.last_start?;
    let may_continue = may_be_a_part(outcome) && has_move(&outside.earlier, judge);
    may_continue.then(|| Doubt::new(Cause::MovesBeforeDraft, whole.quote(draft_start)))
}

/// Doubts an `answer` whose outcome is another without the lists and objects under a draft's key.
fn moves_in_a_nested_draft(answer: Passage, outcome: &Outcome, judge: Judge) -> Option<Doubt> {
    let (_, place) = draft_fields(answer.text).find(|(field, _)| *field == DraftField::Nested)?;
    let without = judge(Passage::whole(&fields::without(DraftField::Nested, answer.text)));
    let is_the_same = without.is_ok_and(|other| other.agrees_with(outcome));
    (!is_the_same).then(|| Doubt::new(Cause::NestedDraft, answer.quote(place.start)))
}

fn has_move(text: &str, judge: Judge) -> bool {
    !matches!(judge(Passage::whole(text)), Err(Unreadable::NoMove | Unreadable::NoMatch))
}

/// Judges an `answer` that may end inside a tuple, as `[1, A, C], [2, A` does.
///
/// The cut tuple is left out, and the list then cannot pass.
fn judge_uncut(answer: Passage, task: &Task) -> Result<Outcome, Unreadable> {
    let Some(text) = before_cut_tuple(answer.text) else { return judge_answer(answer, task) };
    let outcome = judge_answer(Passage { text, ..answer }, task)?;
    let cut = || Doubt::new(Cause::CutOff, answer.quote(answer.text.trim_end().len()));
    let doubt = outcome.reaches_goal().then(cut);
    outcome.unless_in_doubt(doubt)
}

/// Judges the last answer block that has a move, or the whole `answer` if there is no such block.
///
/// A block's verdict is in doubt if the text around it says otherwise.
fn judge_answer(answer: Passage, task: &Task) -> Result<Outcome, Unreadable> {
    let mut blocks = blocks_from_last(answer);
    while let Some(block) = blocks.next().transpose()? {
        let AnswerBlock { body, rest, .. } = block;
        let content = Passage { text: &block.end.content(body.text), ..body };
        let Some(outcome) = judge_passage(content, body.ellipsis_line(), task)? else { continue };
        let doubt = match contrary_list_in(rest, &outcome, task)? {
            None => earlier_part_in(blocks, &outcome, task)?,
            doubt => doubt,
        };
        return as_part_of(answer, body, outcome).unless_in_doubt(doubt);
    }
    judge_passage(answer, None, task)?.ok_or(Unreadable::NoMove)
}

/// Reads a `passage`, plays its list and looks for doubts, which are steps 2 to 4. Returns `None`
/// if the passage has no move.
fn judge_passage(
    passage: Passage,
    ellipsis_line: Option<u64>,
    task: &Task,
) -> Result<Option<Outcome>, Unreadable> {
    let text = with_tuples_unwrapped(passage.text);
    let mut reading = Reading::new(&text, passage.first_line);
    reading.read(&mut KnownNotations::new(task))?;
    let Some(choice) = lists::choose(&reading, task) else { return Ok(None) };
    let played = play_list(choice.moves, &reading, task);
    let passes = played.as_ref().is_ok_and(|(_, outcome)| outcome.reaches_goal());
    if !passes && let Some(reason) = placeholders::in_list(choice.moves, &reading, task.disks()) {
        return Err(reason);
    }
    let (meaning, outcome) = played?;
    let outcome = outcome.abridged_from(ellipsis_line);
    if let Verdict::Abridged(_) = outcome.verdict {
        return Ok(Some(outcome));
    }
    let doubt = Doubts::new(&choice, &reading, &meaning, &outcome, task).first();
    outcome.unless_in_doubt(doubt).map(Some)
}

/// Gives a `list` its meaning, and plays it by that.
fn play_list(list: List, reading: &Reading, task: &Task) -> Result<(Meaning, Outcome), Unreadable> {
    let meaning = meaning_of(list, reading, task)?;
    let outcome = play(list.iter(), reading, &meaning, task)?;
    Ok((meaning, outcome))
}

pub fn meaning_of(list: List, reading: &Reading, task: &Task) -> Result<Meaning, Unreadable> {
    for written in list {
        if let Some(flaw) = written.flaw {
            return Err(Unreadable::at(Cause::Flawed(flaw), reading.quote(written)));
        }
    }
    Meaning::of(list, task).ok_or_else(|| unknown_pegs(list, reading, task))
}

/// Why a `list` whose peg names have no meaning is unreadable.
fn unknown_pegs(list: List, reading: &Reading, task: &Task) -> Unreadable {
    if let Some(odd) = odd_names::first_in(list, task.start.pegs()) {
        return Unreadable::at(Cause::OtherNames, reading.quote(odd));
    }
    Unreadable::UnknownPegs(reading.quote(&list[0]), offer::pegs_for(list, reading, task))
}

/// Notes whether the `whole` has more lines of text than the `passage` that was judged.
fn as_part_of(whole: Passage, passage: Passage, mut outcome: Outcome) -> Outcome {
    let judged = passage.first_line..=passage.last_line();
    let lines = (whole.first_line..).zip(whole.text.lines());
    let mut others = lines.filter(|(number, _)| !judged.contains(number));
    outcome.coverage.has_text_outside |= others.any(|(_, line)| has_text(line));
    outcome
}
