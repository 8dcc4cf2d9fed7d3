//! Looks for a list's pegs in lines that were not read, since such lines may be moves.

use crate::check::lists::MOST_IN_TALK;
use crate::check::meaning::Meaning;
use crate::check::meaning::pegs::{NamesUsed, Pegs};
use crate::check::read::bare::{has_range, lettered_pairs};
use crate::check::read::chars::is_word_char;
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

    /// Returns the peg's name for each time that `text` names a peg.
    fn pegs_in(&self, text: &str) -> Vec<Name> {
        let is_peg = |name: &Name| {
            self.names.contains(name) || self.meaning.pegs.peg(name, self.task).is_some()
        };
        let words = names_in(text, &self.names).filter(is_peg);
        let letters = lettered_pairs(text).into_iter().flatten().map(Name::new);
        words.chain(letters.filter(|letter| self.names.contains(letter))).collect()
    }

    /// Whether an unread `line` may be a move.
    ///
    /// It may if it names two different pegs and is no talk. It also may if it is nothing but two
    /// moves' pegs, such as `A C A B`, where a line end was lost.
    pub fn may_be_move(&self, line: &Line) -> bool {
        if !line.is_unread() || line.is_title() {
            return false;
        }
        let pegs = self.pegs_in(line.text);
        let different = NamesUsed::from_iter(pegs.iter().cloned()).len();
        let words = line.text.split(|c| !is_word_char(c)).filter(|word| !word.is_empty());
        let is_two_rows = pegs.len() == 4 && different == 3 && words.count() == 4;
        is_two_rows || different == 2 && !is_talk(line.text)
    }

    /// Whether an unread `line` may be a move, where its pegs may also be letters from A or digits
    /// from 0 or 1.
    pub fn may_be_move_by_other_names(&self, line: &Line) -> bool {
        let names = NamesUsed::from_iter(names_in(line.text, &self.names));
        let has_two_from = |first| {
            let is_peg = |name: &&Name| Pegs::Counting(first).peg(name, self.task).is_some();
            names.iter().filter(is_peg).count() == 2
        };
        self.may_be_move(line) || line.is_unread() && ['a', '0', '1'].into_iter().any(has_two_from)
    }

    /// Returns the line by which the unread `lines` have shown signs of more moves than talk has.
    pub fn unread_list_in<'l>(&self, lines: &'l [Line]) -> Option<&'l Line<'l>> {
        let mut pairs = 0;
        let mut possible_moves = 0;
        lines.iter().filter(|line| line.is_unread()).find(|line| {
            let pegs = self.pegs_in(line.text);
            let lettered_pegs = pegs.iter().filter(|name| name.is_word()).count();
            if !has_range(line.text) {
                pairs += lettered_pairs(line.text).len();
            }
            possible_moves += usize::from(pegs.len() > 1 && self.may_be_move(line));
            let moves_in_this_line = lettered_pegs / 2;
            pairs.max(possible_moves).max(moves_in_this_line) > MOST_IN_TALK
        })
    }

    /// Whether an unread `line` names three numbered pegs. One of the three may be a move's disk.
    pub fn has_three_digits(&self, line: &Line) -> bool {
        let are_digits = |pegs: Vec<Name>| pegs.len() == 3 && pegs.iter().all(Name::is_number);
        line.is_unread()
            && !line.is_title()
            && are_digits(self.pegs_in(line.text))
            && !is_talk(line.text)
    }
}

/// The words and digits in `text` that may be pegs.
fn names_in(text: &str, known: &PegWords) -> impl Iterator<Item = Name> + use<> {
    tokens(text, known).all.into_iter().filter_map(|token| match token {
        Token::Name(name) => Some(name),
        _ => None,
    })
}

/// Whether `text` is a refusal, a task or about several disks, as `Move 2 disks from A to B` is. A
/// line with a chain such as `A -> B -> C` never counts.
fn is_talk(text: &str) -> bool {
    let tokens = tokens(text, &PegWords::default()).all;
    let last_clause = tokens.rsplit(|token| *token == Token::Colon).next().unwrap_or_default();
    let is_link = |three: &[Token]| matches!(three, [Token::To, Token::Name(_), Token::To]);
    let is_no_move = last_clause.contains(&Token::Several) || tokens.contains(&Token::Refusal);
    is_no_move && !tokens.windows(3).any(is_link)
}
