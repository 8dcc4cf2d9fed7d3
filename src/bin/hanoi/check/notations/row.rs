//! Rows: a line of nothing but `from, to` or `disk, from, to`, such as `1 3` or `1,A,C`.

use super::{Evidence, Found, Notation};
use crate::check::Task;
use crate::check::tokens::{Token, Tokens, number};
use crate::check::written::{DiskName, Family, Written};

pub struct Rows<'a>(pub &'a Task);

impl Notation for Rows<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let given = self.0.given_names();
        let mut fields = Tokens::new(line, given)
            .map(|(_, token)| token)
            .filter(|token| !matches!(token, Token::Sign(',' | ';')));
        let (disk, pegs) = match [(); 4].map(|()| fields.next()) {
            [None, ..] => return found(Found::Frame),
            [Some(Token::Word(from)), Some(Token::Word(to)), None, _] => (None, [from, to]),
            [Some(Token::Word(disk)), Some(Token::Word(from)), Some(Token::Word(to)), None] => {
                let Some(disk) = number(disk) else { return };
                (Some(DiskName::NumberOrStep(disk)), [from, to])
            }
            _ => return,
        };
        if let Some(family) = Family::of_both(pegs, given) {
            found(Found::Move(Written::new(disk, pegs, family, 0)));
        }
    }

    fn evidence(&self) -> Evidence {
        Evidence::Shape
    }
}

#[test]
fn a_row_has_two_or_three_fields_and_nothing_else() {
    super::assert_read(
        |task| Box::new(Rows(task)),
        &[
            ("1 3\n\"2.0\";\"A\";\"B\";;\nleft\tright", "13 2AB leftright"),
            ("7\n1 1 A C\nA 3\nx A C\nA, C!\n1 20", ""),
        ],
    );
}
