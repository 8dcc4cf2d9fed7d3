//! Counts the moves that are read in a text, without judging them.
//!
//! `grade` asks this of the strings in an answer, to tell a wrapped text from moves as data.

use super::answer::blocks::{AnswerBlock, blocks_from_last};
use super::answer::cleaning::{
    before_cut_tuple, for_template, with_tuples_unwrapped, without_terminal_codes,
};
use super::answer::drafts;
use super::answer::passage::Passage;
use super::outcome::Unreadable;
use super::read::known_notations::KnownNotations;
use super::read::reading::Reading;
use super::read::template::TemplateReader;
use crate::puzzle::Task;
use crate::text::template::Template;

/// The most moves that are read in all of `text`, in its answer or in one of its blocks.
///
/// The parts are read on their own, since a mark hides a bare move beside it: `<answer>1 2`.
pub fn in_free_text(text: &str, task: &Task) -> Result<usize, Unreadable> {
    let text = &without_terminal_codes(text);
    let answer = drafts::split(text).map_or(Passage::whole(text), |outside| outside.answer);
    let answer = Passage::whole(before_cut_tuple(answer.text).unwrap_or(answer.text));
    let mut most = in_passage(text, task)?;
    if answer.text.len() < text.len() {
        most = most.max(in_passage(answer.text, task)?);
    }
    for block in blocks_from_last(answer) {
        let AnswerBlock { end, body, .. } = block?;
        most = most.max(in_passage(&end.content(body.text), task)?);
    }
    Ok(most)
}

/// The number of matches of the `template` in `text`.
pub fn by_template(text: &str, template: &Template, task: &Task) -> Result<usize, Unreadable> {
    let text = for_template(text, template);
    let mut reading = Reading::new(&text, 1);
    TemplateReader::new(template, task).read(&mut reading)?;
    Ok(reading.moves.len())
}

fn in_passage(text: &str, task: &Task) -> Result<usize, Unreadable> {
    let text = with_tuples_unwrapped(text);
    let mut reading = Reading::new(&text, 1);
    reading.read(&mut KnownNotations::new(task))?;
    Ok(reading.moves.len())
}
