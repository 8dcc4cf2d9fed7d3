//! The ways to write moves. They know wordings, and nothing of the rules, of lists or of doubts.
//!
//! To add one, write a file with a [`Notation`], and list it in [`for_passage`].

mod cells;
mod columns;
mod learned;
mod matcher;
mod objects;
mod row;
mod sentence;
mod table;
mod tuple;

use super::Task;
use super::answer::{Passage, Scope};
use super::unreadable::Cause;
use super::written::Written;
use crate::text::template::Template;
pub use matcher::Matcher;
pub use objects::string_length;

pub trait Notation {
    /// Calls `found` with what the next line holds, in order. Linear in the line's length.
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found));

    fn evidence(&self) -> Evidence;

    /// The wording, if it was learned.
    fn learned(&self) -> Option<&Template> {
        None
    }
}

pub type Notations<'a> = Vec<Box<dyn Notation + 'a>>;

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

pub enum Found {
    Move(Written),
    /// Something at this offset that should have been a move.
    Broken(Cause, usize),
    /// The line holds nothing, as a table's header or rule does.
    Frame,
    /// The line is part of a move that ends later.
    Part,
}

impl Found {
    /// Whether its line belongs to the notation, and so is no text between moves.
    pub fn is_structure(&self) -> bool {
        matches!(self, Self::Frame | Self::Part)
    }
}

/// In the order that settles a tie.
pub fn for_passage<'a>(
    passage: &Passage,
    task: &'a Task,
    template: Option<&Template>,
) -> Notations<'a> {
    if let Some(template) = template {
        return matcher::for_template(template, task);
    }
    let mut notations: Notations = vec![
        Box::new(table::Tables::new(task)),
        Box::new(objects::Objects::new(task)),
        sentence::notation(task),
        Box::new(tuple::Tuples::new(task, passage.scope == Scope::Bracketed)),
        Box::new(row::Rows(task)),
    ];
    for wording in learned::wordings(&passage.lines, task) {
        notations.push(Box::new(wording));
    }
    notations
}

pub fn wordings(notations: &Notations) -> Vec<Template> {
    notations.iter().filter_map(|notation| notation.learned().cloned()).collect()
}

/// How many moves `text` has in sentences.
pub fn count_sentences(text: &str, task: &Task) -> usize {
    let mut moves = 0;
    sentence::notation(task).read(text, &mut |found| {
        moves += usize::from(matches!(found, Found::Move(_)));
    });
    moves
}

/// What a notation finds in each text: `1AC` for a move, and `!` if something is broken.
#[cfg(test)]
#[track_caller]
fn assert_read(make: impl Fn(&Task) -> Box<dyn Notation + '_>, cases: &[(&str, &str)]) {
    use super::written::{Destination, DiskName};
    let disk = |name| match name {
        DiskName::Letter(letter) => format!("({})", char::from(letter)),
        DiskName::Number(number)
        | DiskName::Size(number)
        | DiskName::NumberOrStep(number)
        | DiskName::NumberStepOrCount(number) => number.to_string(),
    };
    let task = Task::classic(3);
    for &(text, expected) in cases {
        let mut shown = Vec::new();
        let mut show = |found: Found| match found {
            Found::Move(written) => {
                let moved = written.disk.map(disk).unwrap_or_default();
                let from = written.from.unwrap_or(">".into());
                let to = match written.to {
                    Destination::Peg(name) => name.into(),
                    Destination::OnDisk(name) => format!("^{}", disk(name)),
                };
                shown.push(format!("{moved}{from}{to}"));
            }
            Found::Broken(..) => shown.push("!".to_owned()),
            Found::Frame | Found::Part => {}
        };
        let mut notation = make(&task);
        text.lines().for_each(|line| notation.read(line, &mut show));
        assert_eq!(shown.join(" "), expected, "{text:?}");
    }
}
