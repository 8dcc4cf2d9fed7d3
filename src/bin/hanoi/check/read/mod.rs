//! Finds the moves in a text. It knows wordings, and nothing of the rules.

mod labels;
mod lines;
mod links;
mod list;
mod memo;
mod pattern;
mod rows;
mod scanner;
mod tokens;

use super::Task;
use super::marks::{Mark, Scope, Written};
use crate::print::template::{Format, Template};
pub use lines::Lines;
use list::{Depth, List};
use memo::Memo;
use scanner::Scanner;

/// How the moves are written.
pub enum Style {
    /// As programs and people really write them.
    Tolerant,
    Template(Template),
    /// Exactly as `hanoi` prints them.
    Strict(Format),
}

/// A move list has few distinct lines, so this remembers what the scanner made of short ones.
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    /// The only state that one line leaves for the next.
    list: List,
    known: Memo<Scanned>,
}

struct Scanned {
    list_before: Depth,
    list_after: Depth,
    marks: Vec<Mark>,
    is_text: bool,
    /// Set if the line is outside any list, and its marks are just this.
    only_move: Option<Written>,
}

impl<'a> Reader<'a> {
    pub fn new(style: &Style, task: &'a Task) -> Self {
        Self { scanner: Scanner::new(style, task), list: List::default(), known: Memo::new() }
    }

    /// Calls `mark` with what the line holds, and returns whether it counts as a line of text.
    pub fn read(&mut self, line: &[u8], mut mark: impl FnMut(&Mark)) -> bool {
        match self.known.get(line) {
            Some(scanned) if self.list.resume(scanned.list_before, scanned.list_after) => {
                for found in &scanned.marks {
                    mark(found);
                }
                scanned.is_text
            }
            _ => self.scan(line, &mut mark),
        }
    }

    /// The move in a line that was read before, if that is all that the line does.
    #[inline]
    pub fn known_move(&self, line: &[u8]) -> Option<&Written> {
        self.known.get(line)?.only_move.as_ref().filter(|_| self.list.resting() == Some(0))
    }

    fn scan(&mut self, line: &[u8], mark: &mut dyn FnMut(&Mark)) -> bool {
        let (list_before, is_short) = (self.list.resting(), line.len() <= memo::MOST_LINE_BYTES);
        let mut marks = Vec::new();
        let is_text =
            self.scanner.scan(&String::from_utf8_lossy(line), &mut self.list, &mut |found| {
                mark(&found);
                marks.extend(is_short.then_some(found));
            });
        if is_short
            && let (Some(list_before), Some(list_after)) = (list_before, self.list.resting())
        {
            let only_move = match (list_before, list_after, &marks[..], is_text) {
                (0, 0, &[Mark::Move(Scope::Text, written)], true) => Some(written),
                _ => None,
            };
            self.known.insert(line, Scanned { list_before, list_after, marks, is_text, only_move });
        }
        is_text
    }
}
