//! Tuples: `from, to` or `disk, from, to` in brackets, such as `[1, 0, 2],` or
//! `[(1, 3), (1, 2)]`. One may run over several lines.

use super::{Context, Evidence, Found, Notation};
use crate::check::Task;
use crate::check::doubt::Cause;
use crate::check::tokens::{Token, Tokens, is_quote, number};
use crate::check::vocabulary::{Place, place};
use crate::check::written::{DiskName, Family, Written};
use crate::text::names::is_name;

pub fn notations<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    vec![Box::new(Tuples { task: context.task, in_list: context.in_list, open: None })]
}

struct Tuples<'a> {
    task: &'a Task,
    in_list: bool,
    /// The fields of a tuple that the last line left open.
    open: Option<Vec<String>>,
}

enum Group<'a> {
    Move(Written<'a>),
    /// Brackets at this offset that hold no move.
    Garbled(usize),
    /// Brackets with less than a move needs, as a position has them.
    Short(usize),
    /// Something outside all brackets.
    Text,
}

impl Notation for Tuples<'_> {
    /// The line is read twice, so that its moves need not be stored.
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let before = self.open.take();
        if before.is_none() && !line.contains(['[', '(', '{', ']']) {
            return;
        }
        let [mut moves, mut garbled, mut short, mut text] = [0u64; 4];
        let open = self.groups(line, before.as_deref(), &mut |group| match group {
            Group::Move(_) => moves += 1,
            Group::Garbled(_) => garbled += 1,
            Group::Short(_) => short += 1,
            Group::Text => text += 1,
        });
        let is_sequence = moves >= 2 || line.contains("[[") || line.contains("[(");
        let is_clean = garbled + short == 0 && (text == 0 || is_sequence);
        if !(self.in_list || is_clean || moves > 2 * (garbled + short).max(1)) {
            if (moves, garbled, short, text) == (0, 1, 0, 0) {
                found(Found::Broken(Cause::Row, 0));
            }
            return;
        }
        if moves + garbled + short + text == 0 {
            found(Found::Part);
        }
        // Among other moves, no skipped line would show that one was lost.
        let cause = if moves > 0 { Cause::Brackets } else { Cause::Row };
        self.groups(line, before.as_deref(), &mut |group| match group {
            Group::Move(written) => found(Found::Move(written)),
            Group::Garbled(at) | Group::Short(at) if self.in_list || text == 0 => {
                found(Found::Broken(cause, at));
            }
            Group::Garbled(at) | Group::Short(at) => found(Found::Broken(Cause::Row, at)),
            Group::Text => {}
        });
        self.open = open.map(|fields| fields.into_iter().map(str::to_owned).collect());
    }

    fn evidence(&self) -> Evidence {
        Evidence::Shape
    }
}

impl Tuples<'_> {
    /// Visits the innermost brackets and the text between them. Returns the fields left open.
    fn groups<'t>(
        &'t self,
        line: &'t str,
        before: Option<&'t [String]>,
        visit: &mut dyn FnMut(Group<'t>),
    ) -> Option<Vec<&'t str>> {
        let (mut fields, mut is_open) = (Vec::new(), before.is_some());
        fields.extend(before.into_iter().flatten().map(String::as_str));
        let (mut start, mut has_brackets) = (0, is_open);
        for (at, token) in Tokens::new(line, self.task.given_names()) {
            has_brackets |= matches!(token, Token::Sign('[' | '(' | '{' | ']'));
            match token {
                Token::Comment if has_brackets => break,
                Token::Sign('[' | '(' | '{') => {
                    if !fields.is_empty() {
                        let is_number = number(fields[0]).is_some();
                        visit(if is_number { Group::Garbled(start) } else { Group::Text });
                    }
                    fields.clear();
                    (is_open, start) = (true, at);
                }
                Token::Sign(']' | ')' | '}') if is_open => {
                    visit(self.group(&fields, start));
                    fields.clear();
                    is_open = false;
                }
                Token::Sign(']' | ')' | '}' | ',' | ';') => {}
                Token::Sign('.') | Token::Ellipsis if fields.is_empty() => {}
                _ if !is_open => visit(Group::Text),
                _ if fields.len() > 3 => {}
                Token::Word(word) if self.is_field(word, &line[..at]) => fields.push(word),
                _ => fields.push(""),
            }
        }
        if is_open && (fields.len() > 3 || fields.contains(&"")) {
            visit(Group::Text);
            return None;
        }
        is_open.then_some(fields)
    }

    /// A word such as `source` is a variable in someone's code, unless it is quoted.
    fn is_field(&self, word: &str, before: &str) -> bool {
        let family = Family::of(word, self.task.given_names());
        number(word).is_some() && word.len() < 10
            || family.is_some_and(|family| family != Family::Word)
            || matches!(place(word), Some(Place::Side(_)))
            || before.ends_with(is_quote) && is_name(word) && self.task.given_names().is_none()
    }

    fn group<'t>(&self, fields: &[&'t str], at: usize) -> Group<'t> {
        let (disk, pegs) = match *fields {
            [] | [_] => return Group::Short(at),
            [from, to] => (None, [from, to]),
            [disk, from, to] if number(disk).is_some() => (number(disk), [from, to]),
            _ => return Group::Garbled(at),
        };
        let are_words = pegs.iter().all(|peg| peg.len() > 1 && number(peg).is_none());
        match Family::of_both(pegs, self.task.given_names()).or(are_words.then_some(Family::Word)) {
            Some(family) => Group::Move(Written::new(disk.map(DiskName::Number), pegs, family, at)),
            None => Group::Garbled(at),
        }
    }
}

#[test]
fn tuples_are_read_alone_or_in_a_sequence() {
    super::assert_read(
        notations,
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
