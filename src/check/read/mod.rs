//! Finds the moves in a text. It knows wordings, and nothing of the rules.

mod labels;
mod lines;
mod links;
mod list;
mod pattern;
mod rows;
mod scanner;
mod tokens;

use foldhash::HashMap;

use super::Task;
use super::marks::Mark;
use crate::template::{Format, Template};
pub use lines::for_each_line;
use list::List;
use scanner::Scanner;

const MOST_KNOWN_LINES: usize = 2048;
const MOST_KNOWN_LINE_BYTES: usize = 200;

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
    known: HashMap<Box<[u8]>, Scanned>,
}

struct Scanned {
    list_before: List,
    list_after: List,
    marks: Vec<Mark>,
    is_text: bool,
}

impl<'a> Reader<'a> {
    pub fn new(style: &Style, task: &'a Task) -> Self {
        Self {
            scanner: Scanner::new(style, task),
            list: List::default(),
            known: HashMap::default(),
        }
    }

    /// Calls `mark` with what the line holds, and returns whether it counts as a line of text.
    #[inline]
    pub fn read(&mut self, line: &[u8], mut mark: impl FnMut(&Mark)) -> bool {
        match self.known.get(line) {
            Some(scanned) if scanned.list_before == self.list => {
                self.list = scanned.list_after;
                scanned.marks.iter().for_each(mark);
                scanned.is_text
            }
            _ => self.scan(line, &mut mark),
        }
    }

    #[inline(never)]
    fn scan(&mut self, line: &[u8], mark: &mut dyn FnMut(&Mark)) -> bool {
        let (list_before, is_short) = (self.list, line.len() <= MOST_KNOWN_LINE_BYTES);
        let mut marks = Vec::new();
        let is_text = self.scanner.scan(
            &String::from_utf8_lossy(line),
            &mut self.list,
            &mut |found| {
                mark(&found);
                marks.extend(is_short.then_some(found));
            },
        );
        if is_short {
            if self.known.len() == MOST_KNOWN_LINES {
                self.known.clear();
            }
            let list_after = self.list;
            self.known.insert(
                line.into(),
                Scanned {
                    list_before,
                    list_after,
                    marks,
                    is_text,
                },
            );
        }
        is_text
    }
}
