//! Turns a line's words into tokens, by the part that each plays in a sentence. Words that play
//! none are left out.

use std::cell::LazyCell;

use super::chars::{is_alphabetic, is_alphanumeric, number};
use super::lexer::{Lexer, Word, is_numbered_name};
use super::numbered_pegs;
use super::peg_words::PegWords;
use super::words::{Sense, Size};
use super::written::{Label, Name};

const USUAL_TOKENS: usize = 24;

#[derive(PartialEq, Eq)]
pub enum Token {
    From,
    To,
    /// A word that may be a peg, or one digit.
    Name(Name),
    /// A number of two digits or more.
    Number(u64),
    Disk(Label),
    Several,
    Refusal,
    Or,
    /// Any other word.
    Other,
    /// A sign that ends a sentence.
    Stop,
    /// A sign or a word that opens a clause.
    Colon,
    /// A sign that only keeps its neighbours apart.
    Sign,
}

pub struct Tokens {
    pub all: Vec<Token>,
    /// The offset in the line at which each token ends.
    pub ends: Vec<usize>,
}

pub fn tokens(line: &str, pegs: &PegWords) -> Tokens {
    let line_end = Word { text: "", sense: None, end: line.len() };
    let mut found =
        Tokens { all: Vec::with_capacity(USUAL_TOKENS), ends: Vec::with_capacity(USUAL_TOKENS) };
    let numbered = LazyCell::new(|| numbered_pegs::in_line(line));
    let is_whole = |name: &str| numbered.contains(&Name::new(name));
    let mut words = Lexer::new(line, pegs, &is_whole).peekable();
    while let Some(word) = words.next() {
        let following = words.peek().unwrap_or(&line_end);
        if found.all.last_mut().is_some_and(|last| absorbs(last, &word, following)) {
            continue;
        }
        if let Some(token) = token_for(word, following, found.all.last(), pegs) {
            found.all.push(token);
            found.ends.push(word.end);
        }
    }
    found
}

/// Merges `word` into the `last` token if both describe one disk, as in `disk 2`. Returns whether
/// it did.
fn absorbs(last: &mut Token, word: &Word, following: &Word) -> bool {
    let is_before_from = following.sense == Some(Sense::From);
    let is_label = || {
        let is_letter = word.text.parse().is_ok_and(is_alphabetic);
        number(word.text).is_some() || is_letter && is_before_from
    };
    match (&*last, word.sense) {
        (Token::Name(name), Some(Sense::Disk)) if name.is_number() && is_before_from => {
            // "1 disk" is a count, but "2 disk" is disk 2.
            if &**name == "1" {
                *last = Token::Disk(Label::Unnamed);
            }
        }
        (Token::Disk(_), Some(Sense::Disk)) => {}
        (Token::Disk(Label::Unnamed | Label::Size(_)), _) if is_label() => {
            *last = Token::Disk(Label::of(&Name::new(word.text)));
        }
        // "The second largest" is a disk, but which one is not worked out.
        (Token::Name(name), Some(Sense::Size(_))) if &**name == "second" => {
            *last = Token::Disk(Label::Unnamed);
        }
        _ => return false,
    }
    true
}

fn token_for(word: Word, following: &Word, last: Option<&Token>, pegs: &PegWords) -> Option<Token> {
    if let Some(label) = disk_label(&word, following) {
        return Some(Token::Disk(label));
    }
    if pegs.has_spelling(word.text) {
        return Some(Token::Name(Name::new(word.text)));
    }
    match word.sense {
        Some(Sense::Side(_) | Sense::Role(_)) => {
            // In "the source peg A", the role only describes the peg that follows.
            let is_adjective = following.text.parse().is_ok_and(is_alphanumeric);
            (!is_adjective).then(|| Token::Name(Name::new(word.text)))
        }
        Some(Sense::Pile) => {
            let is_named = matches!(last, Some(Token::Name(_)));
            let is_moved = matches!(&*Name::new(following.text), "from" | "to") && !is_named;
            is_moved.then_some(Token::Several)
        }
        Some(Sense::From) => Some(Token::From),
        Some(Sense::To) => Some(Token::To),
        Some(Sense::Several) => Some(Token::Several),
        Some(Sense::Refusal) => Some(Token::Refusal),
        Some(Sense::Peg | Sense::Filler | Sense::Disk | Sense::Size(_)) => None,
        None => Some(token_by_spelling(word.text)),
    }
}

fn disk_label(word: &Word, following: &Word) -> Option<Label> {
    match (word.sense, word.text) {
        (Some(Sense::Disk), _) => Some(Label::Unnamed),
        (Some(Sense::Size(size)), _) => Some(Label::Size(size)),
        (_, "d" | "D") if number(following.text).is_some() => Some(Label::Unnamed),
        (_, text)
            if following.sense == Some(Sense::Disk) && text.eq_ignore_ascii_case("middle") =>
        {
            Some(Label::Size(Size::Medium))
        }
        _ => None,
    }
}

fn token_by_spelling(word: &str) -> Token {
    match word.parse::<char>() {
        Ok(symbol) if symbol.is_ascii_alphabetic() || symbol.is_numeric() => {
            Token::Name(Name::new(word))
        }
        Ok(':' | '：' | '=') => Token::Colon,
        Ok('[') => Token::Sign,
        _ if is_numbered_name(word) => Token::Name(Name::new(word)),
        _ if word.eq_ignore_ascii_case("or") => Token::Or,
        _ if word.starts_with(is_alphabetic) => Token::Other,
        _ if word.starts_with(char::is_numeric) => number(word).map_or(Token::Sign, Token::Number),
        _ => Token::Stop,
    }
}
