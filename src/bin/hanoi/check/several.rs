//! Tells whether a text has several moves, without judging them.
//!
//! `grade` asks this of the strings in an answer, to tell a wrapped text from moves as data.

use super::answer::blocks::blocks_from_last;
use super::answer::cleaning::{
    before_cut_tuple, for_template, with_tuples_unwrapped, without_terminal_codes,
};
use super::answer::drafts;
use super::answer::passage::Passage;
use super::read::known_notations::KnownNotations;
use super::read::reading::Reading;
use super::read::template::TemplateReader;
use crate::puzzle::Task;
use crate::text::template::Template;

/// Whether several moves are read in all of `text`, in its answer or in one of its blocks.
///
/// The parts are read on their own, since a mark hides a bare move beside it: `<answer>1 2`.
pub fn in_free_text(text: &str, task: &Task) -> bool {
    let text = &without_terminal_codes(text);
    let answer = drafts::split(text).map_or(Passage::whole(text), |outside| outside.answer);
    let answer = Passage::whole(before_cut_tuple(answer.text).unwrap_or(answer.text));
    let is_a_part = answer.text.len() < text.len();
    if in_passage(text, task) || is_a_part && in_passage(answer.text, task) {
        return true;
    }
    let mut blocks = blocks_from_last(answer).map_while(Result::ok);
    blocks.any(|block| in_passage(&block.end.content(block.body.text), task))
}

/// Whether the `template` matches `text` several times.
pub fn by_template(text: &str, template: &Template, task: &Task) -> bool {
    let text = for_template(text, template);
    let mut reading = Reading::new(&text, 1);
    let has_too_many = TemplateReader::new(template, task).read(&mut reading).is_err();
    has_too_many || reading.moves.len() > 1
}

fn in_passage(text: &str, task: &Task) -> bool {
    let text = with_tuples_unwrapped(text);
    let mut reading = Reading::new(&text, 1);
    let has_too_many = reading.read(&mut KnownNotations::new(task)).is_err();
    has_too_many || reading.moves.len() > 1
}
