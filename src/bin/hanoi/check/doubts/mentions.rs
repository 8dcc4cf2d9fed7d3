//! What a line that was not read says about a list's pegs.

use crate::check::meaning::Meaning;
use crate::check::meaning::pegs::{NamesUsed, Pegs};
use crate::check::read::bare::lettered_pairs;
use crate::check::read::line::Line;
use crate::check::read::peg_words::PegWords;
use crate::check::read::tokens::{Token, tokens};
use crate::check::read::written::Name;
use crate::puzzle::Task;

pub struct Mentions<'a> {
    task: &'a Task,
    meaning: &'a Meaning,
    names: PegWords,
}

impl<'a> Mentions<'a> {
    pub fn new(meaning: &'a Meaning, task: &'a Task) -> Self {
        Self { task, meaning, names: PegWords::new(meaning.names.iter().cloned()) }
    }

    /// Each time that `text` names a peg.
    pub fn pegs_in(&self, text: &str) -> Vec<Name> {
        let is_peg = |name: &Name| {
            self.names.contains(name) || self.meaning.pegs.peg(name, self.task).is_some()
        };
        let words = names_in(text, &self.names).filter(is_peg);
        let letters = lettered_pairs(text).into_iter().flatten().map(Name::new);
        words.chain(letters.filter(|letter| self.names.contains(letter))).collect()
    }

    pub fn different_pegs_in(&self, text: &str) -> usize {
        NamesUsed::from_iter(self.pegs_in(text)).len()
    }

    pub fn may_be_move(&self, line: &Line) -> bool {
        line.is_unread()
            && !line.is_title()
            && self.different_pegs_in(line.text) == 2
            && !is_talk(line.text)
    }

    /// The same where the pegs may also be letters from A, or digits from 0 or 1.
    pub fn may_be_move_by_other_names(&self, line: &Line) -> bool {
        let names = NamesUsed::from_iter(names_in(line.text, &self.names));
        let has_two_from = |first| {
            let is_peg = |name: &&Name| Pegs::Counting(first).peg(name, self.task).is_some();
            names.iter().filter(is_peg).count() == 2
        };
        self.may_be_move(line) || line.is_unread() && ['a', '0', '1'].into_iter().any(has_two_from)
    }

    /// Among numbered pegs, a move's disk looks like a third peg.
    pub fn has_three_digits(&self, line: &Line) -> bool {
        let are_digits = |pegs: Vec<Name>| pegs.len() == 3 && pegs.iter().all(Name::is_number);
        line.is_unread()
            && !line.is_title()
            && are_digits(self.pegs_in(line.text))
            && !is_talk(line.text)
    }
}

/// Whether it has no move that was read, but is worded like one with a name that is not known.
pub fn says_from_and_to(line: &Line) -> bool {
    let is_way = |four: &[Token]| {
        matches!(
            four,
            [Token::From, Token::Other, Token::To, _] | [Token::From, _, Token::To, Token::Other]
        )
    };
    line.is_unread() && tokens(line.text, &PegWords::default()).all.windows(4).any(is_way)
}

/// The words and digits in `text` that may be pegs.
fn names_in(text: &str, known: &PegWords) -> impl Iterator<Item = Name> + use<> {
    tokens(text, known).all.into_iter().filter_map(|token| match token {
        Token::Name(name) => Some(name),
        _ => None,
    })
}

/// Whether it is a refusal, a task or about several disks, and has no chain such as `A -> B -> C`.
fn is_talk(text: &str) -> bool {
    let tokens = tokens(text, &PegWords::default()).all;
    let last_clause = tokens.rsplit(|token| *token == Token::Colon).next().unwrap_or_default();
    let is_link = |three: &[Token]| matches!(three, [Token::To, Token::Name(_), Token::To]);
    let is_no_move = last_clause.contains(&Token::Several) || tokens.contains(&Token::Refusal);
    is_no_move && !tokens.windows(3).any(is_link)
}
