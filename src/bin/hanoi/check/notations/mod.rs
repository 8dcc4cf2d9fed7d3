//! The ways to write moves. They know wordings, and nothing of the rules.
//!
//! To add one, write a file with a [`Notation`] and a `notations` function, and list it in
//! [`NOTATIONS`].

mod columns;
mod json;
mod learned;
mod row;
mod sentence;
mod table;
pub mod template;
mod tuple;

use super::Task;
use super::doubt::Cause;
use super::written::Written;
use crate::text::template::Template;
pub use json::string_length;

type Maker = for<'a> fn(&Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>>;

/// In the order that settles a tie.
const NOTATIONS: [Maker; 6] = [
    table::notations,
    json::notations,
    sentence::notations,
    tuple::notations,
    row::notations,
    learned::notations,
];

pub trait Notation {
    /// Calls `found` with what the next line holds, in order. Linear in the line's length.
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found));

    fn evidence(&self) -> Evidence;

    /// The wording, if it was learned.
    fn learned(&self) -> Option<&Template> {
        None
    }
}

/// What shows that a notation's moves are moves, and so how far they are trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Columns or keys say so.
    Labels,
    /// Words say so, though they may be prose.
    Words,
    /// Only their shape.
    Shape,
    /// Only that they repeat.
    Repetition,
}

pub enum Found<'a> {
    Move(Written<'a>),
    /// Something at this offset that should have been a move.
    Broken(Cause, usize),
    /// The line is a header, which begins a list.
    Header,
    /// The line holds nothing, as a table's rule does.
    Empty,
    /// The line is part of a move that ends later.
    Part,
}

/// What a notation may know before it starts.
pub struct Context<'a, 's> {
    pub task: &'a Task,
    /// The first lines.
    pub sample: &'s [&'s str],
    /// Whether the text stands in `moves = [ … ]`.
    pub in_list: bool,
}

pub fn all<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    NOTATIONS.iter().flat_map(|make| make(context)).collect()
}

/// How many moves `text` has in sentences.
pub fn count_sentences(text: &str, task: &Task) -> usize {
    let mut moves = 0;
    sentence::Sentences(task).read(text, &mut |_| moves += 1);
    moves
}

/// What the first of `make`'s notations finds in `text`: `1AC` for a move, and `!` if broken.
#[cfg(test)]
fn shown(make: Maker, text: &str) -> String {
    use super::written::DiskName::{Number, NumberOrStep, NumberStepOrCount, Size};
    let (task, sample) = (Task::classic(3), Vec::from_iter(text.lines()));
    let mut shown = Vec::new();
    if let Some(notation) =
        make(&Context { task: &task, sample: &sample, in_list: false }).get_mut(0)
    {
        let mut show = |found: Found| match found {
            Found::Move(written) => {
                let disk = written.disk.map(|name| match name {
                    Number(n) | Size(n) | NumberOrStep(n) | NumberStepOrCount(n) => n.to_string(),
                });
                shown.push(disk.unwrap_or_default() + written.from.unwrap_or(">") + written.to);
            }
            Found::Broken(..) => shown.push("!".to_owned()),
            _ => {}
        };
        sample.iter().for_each(|line| notation.read(line, &mut show));
    }
    shown.join(" ")
}

#[cfg(test)]
#[track_caller]
fn assert_read(make: Maker, cases: &[(&str, &str)]) {
    for &(text, expected) in cases {
        assert_eq!(shown(make, text), expected, "{text:?}");
    }
}
