//! Reads moves by the user's template, wherever it matches.
//!
//! `so C<A then` under `{to}<{from}` is a move from A to C.

use super::line::Notation;
use super::matcher::Matcher;
use super::peg_words::PegWords;
use super::reading::{Reading, TooManyMoves};
use super::words::{Sense, sense};
use super::written::{Name, Written};
use crate::puzzle::Task;
use crate::text::names::Names;
use crate::text::template::Template;

pub struct TemplateReader<'a> {
    matcher: Matcher,
    given: Option<&'a Names>,
    spellings: PegWords,
    /// Whether any two words are pegs, because no match had names that are known as pegs.
    takes_any_names: bool,
}

/// A kind of peg name. The two pegs of a match must be of one kind.
#[derive(PartialEq, Eq)]
enum Kind {
    Given,
    Letter,
    Digit,
    Word,
}

impl<'a> TemplateReader<'a> {
    pub fn new(template: &Template, task: &'a Task) -> Self {
        let given = task.given_names();
        let spellings = PegWords::given_in(task);
        Self { matcher: Matcher::loose(template), given, spellings, takes_any_names: false }
    }

    pub fn read(&mut self, reading: &mut Reading) -> Result<(), TooManyMoves> {
        self.read_lines(reading);
        if reading.moves.is_empty() && self.given.is_none() {
            self.takes_any_names = true;
            self.read_lines(reading);
        }
        reading.ensure_complete()
    }

    fn read_lines(&self, reading: &mut Reading) {
        for at in 0..reading.lines.len() {
            reading.claim(at, Notation::Labelled, self.read_line(reading.lines[at].text));
        }
    }

    pub fn read_line(&self, line: &str) -> Vec<Written> {
        let are_pegs = |pegs: [&str; 2]| {
            let [from, to] = pegs.map(|word| self.kind_of(word));
            self.takes_any_names || from.is_some() && from == to
        };
        self.matcher.find_all(line, &self.spellings, &are_pegs)
    }

    fn kind_of(&self, word: &str) -> Option<Kind> {
        let kind = kind_of_symbol(word);
        let Some(names) = self.given else {
            let is_known = matches!(sense(&Name::new(word)), Some(Sense::Side(_) | Sense::Role(_)));
            return kind.or(is_known.then_some(Kind::Word));
        };
        // A letter among lettered pegs, or a digit among numbered ones, is a wrong peg.
        let is_like_a_name =
            kind.is_some() && names.all().iter().any(|it| kind_of_symbol(it) == kind);
        (is_like_a_name || names.find_or_initial(word).is_some()).then_some(Kind::Given)
    }
}

fn kind_of_symbol(word: &str) -> Option<Kind> {
    match word.parse().ok()? {
        '0'..='9' => Some(Kind::Digit),
        symbol => symbol.is_alphabetic().then_some(Kind::Letter),
    }
}
