//! Tuples: `from, to` or `disk, from, to` in brackets, such as `[1, 0, 2],` or
//! `[(1, 3), (1, 2)]`. One may run over several lines.

use memchr::memchr3;

use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::tokens::{Token, Tokens, is_quote, number};
use crate::check::unreadable::Cause;
use crate::check::vocabulary::{Role, role};
use crate::check::written::{DiskName, Family, Written};
use crate::text::names::is_name;

/// A tuple has two or three.
const MOST_FIELDS: usize = 3;
/// Stands for a field that can be no disk and no peg.
const JUNK: &str = "";

pub struct Tuples<'a> {
    task: &'a Task,
    /// Whether the text stands in `moves = [ … ]`.
    in_list: bool,
    /// The fields of a tuple that the last line left open.
    open: Option<Vec<String>>,
}

/// A pair of innermost brackets, or what lies between two.
enum Bracketed {
    Move(Written),
    /// Brackets at this offset that hold no move.
    Garbled(usize),
    /// Brackets with less than a move needs, as a position has them.
    Short(usize),
    /// Something outside all brackets.
    Text,
}

/// How many of each a line has.
#[derive(Default, PartialEq, Eq)]
struct Census {
    moves: u64,
    garbled: u64,
    short: u64,
    text: u64,
}

impl Census {
    fn add(&mut self, item: &Bracketed) {
        match item {
            Bracketed::Move(_) => self.moves += 1,
            Bracketed::Garbled(_) => self.garbled += 1,
            Bracketed::Short(_) => self.short += 1,
            Bracketed::Text => self.text += 1,
        }
    }

    /// Unlike a position, or a call in someone's code.
    fn is_of_tuples(&self, line: &str) -> bool {
        let others = self.garbled + self.short;
        let is_a_sequence = self.moves >= 2 || line.contains("[[") || line.contains("[(");
        let is_clean = others == 0 && (self.text == 0 || is_a_sequence);
        is_clean || self.moves > 2 * others.max(1)
    }
}

impl Notation for Tuples<'_> {
    /// The line is read twice, so that its moves need not be stored.
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let before = self.open.take();
        let has_brackets =
            memchr3(b'[', b'(', b'{', line.as_bytes()).is_some() || line.contains(']');
        if before.is_none() && !has_brackets {
            return;
        }
        let mut census = Census::default();
        let open = self.scan(line, before.as_deref(), &mut |item| census.add(&item));
        if !self.in_list && !census.is_of_tuples(line) {
            if census == (Census { garbled: 1, ..Census::default() }) {
                found(Found::Broken(Cause::Row, 0));
            }
            return;
        }
        if census == Census::default() {
            found(Found::Part);
        }
        // Among other moves, no skipped line would show that one was lost.
        let is_among_moves = census.moves > 0 && (self.in_list || census.text == 0);
        let cause = if is_among_moves { Cause::Brackets } else { Cause::Row };
        self.scan(line, before.as_deref(), &mut |item| match item {
            Bracketed::Move(written) => found(Found::Move(written)),
            Bracketed::Garbled(at) | Bracketed::Short(at) => found(Found::Broken(cause, at)),
            Bracketed::Text => {}
        });
        self.open = open.map(|fields| fields.into_iter().map(str::to_owned).collect());
    }

    fn evidence(&self) -> Evidence {
        Evidence::Shape
    }
}

impl<'a> Tuples<'a> {
    pub fn new(task: &'a Task, in_list: bool) -> Self {
        Self { task, in_list, open: None }
    }

    /// Visits the innermost brackets and the text between them. Returns the fields left open.
    fn scan<'t>(
        &'t self,
        line: &'t str,
        before: Option<&'t [String]>,
        visit: &mut dyn FnMut(Bracketed),
    ) -> Option<Vec<&'t str>> {
        let mut fields = Vec::from_iter(before.into_iter().flatten().map(String::as_str));
        let mut is_open = before.is_some();
        let mut has_brackets = is_open;
        let mut start = 0;
        for (at, token) in Tokens::new(line, self.task.given_names()) {
            has_brackets |= matches!(token, Token::Sign('[' | '(' | '{' | ']'));
            match token {
                Token::Comment if has_brackets => break,
                Token::Sign('[' | '(' | '{') => {
                    if let Some(first) = fields.first() {
                        let is_number = number(first).is_some();
                        visit(if is_number { Bracketed::Garbled(start) } else { Bracketed::Text });
                    }
                    fields.clear();
                    is_open = true;
                    start = at;
                }
                Token::Sign(']' | ')' | '}') if is_open => {
                    visit(self.tuple(&fields, start));
                    fields.clear();
                    is_open = false;
                }
                Token::Sign(']' | ')' | '}' | ',' | ';') => {}
                Token::Sign('.') | Token::Ellipsis if fields.is_empty() => {}
                _ if !is_open => visit(Bracketed::Text),
                _ if fields.len() > MOST_FIELDS => {}
                Token::Word(word) if self.is_field(word, &line[..at]) => fields.push(word),
                _ => fields.push(JUNK),
            }
        }
        let is_hopeless = fields.len() > MOST_FIELDS || fields.contains(&JUNK);
        if is_open && is_hopeless {
            visit(Bracketed::Text);
            return None;
        }
        is_open.then_some(fields)
    }

    /// A word such as `source` is a variable in someone's code, unless it is quoted.
    fn is_field(&self, word: &str, before: &str) -> bool {
        let given = self.task.given_names();
        let is_a_number = number(word).is_some() && word.len() < 10;
        let is_a_symbol = Family::of(word, given).is_some_and(|family| family != Family::Word);
        let is_a_side = matches!(role(word), Some(Role::Side(_)));
        let is_a_quoted_name = before.ends_with(is_quote) && is_name(word) && given.is_none();
        is_a_number || is_a_symbol || is_a_side || is_a_quoted_name
    }

    fn tuple(&self, fields: &[&str], at: usize) -> Bracketed {
        let (disk, pegs) = match *fields {
            [] | [_] => return Bracketed::Short(at),
            [from, to] => (None, [from, to]),
            [disk, from, to] if number(disk).is_some() => (number(disk), [from, to]),
            _ => return Bracketed::Garbled(at),
        };
        let are_words = pegs.iter().all(|peg| peg.len() > 1 && number(peg).is_none());
        let family = Family::of_both(pegs, self.task.given_names());
        match family.or(are_words.then_some(Family::Word)) {
            Some(family) => {
                Bracketed::Move(Written::new(disk.map(DiskName::Number), pegs, family, at))
            }
            None => Bracketed::Garbled(at),
        }
    }
}

#[test]
fn tuples_are_read_alone_or_in_a_sequence() {
    super::assert_read(
        |task| Box::new(Tuples::new(task, false)),
        &[
            ("[1, 0, 2], # not [2, 0, 2]\n(A, B)\n{1, 3}.", "102 AB 13"),
            ("Moves: [('red', 'blue'),\n (\n left,\n right)]", "redblue leftright"),
            ("{\"moves\": [[1, 0, 2], [2, 0, 1]], \"count\": 2}", "102 201"),
            ("[1, 0, 22]", "!"),
            ("[1,0,2], [2,0], [1,2,-1], [3,0,2]", "102 20 ! 302"),
            ("[[3, 2], [], [1]]\nsolve(1, A, C)\nreturn [(source, target)]", ""),
        ],
    );
}
