//! Splits a line into words and signs.

use super::vocabulary::{Meaning, meaning};
use crate::text::names::{Names, is_name_char};

const ARROWS: &str = "→⟶⇒⟹⇨⇾↦➔➙➜➝➞➡⮕";
/// LaTeX commands that only choose a font.
const FONTS: [&str; 4] = [r"\text{", r"\textbf{", r"\mathrm{", r"\mathbf{"];
/// More than any name has, even with its accents apart.
const NAME_LOOKAHEAD: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A given name, a run of letters or a run of digits: `Peg4` is two words, and `1.0` is `1`.
    Word(&'a str),
    Arrow,
    Ellipsis,
    /// `#` or `//`
    Comment,
    Sign(char),
}

/// Yields each token with its offset. Spaces, quotes, Markdown marks and colours are dropped.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    line: &'a str,
    at: usize,
    given: Option<&'a Names>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str, given: Option<&'a Names>) -> Self {
        Self { line, at: 0, given }
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.filter_map(|(_, token)| if let Token::Word(word) = token { Some(word) } else { None })
    }

    /// The length of what `rest` starts with, and the token if it is one.
    fn lex(&self, rest: &'a str, first: char) -> (usize, Option<Token<'a>>) {
        let one = first.len_utf8();
        let (length, token) = match first {
            _ if first.is_whitespace() || is_quote(first) => return (one, None),
            '*' | '_' | '~' | '$' | '\u{feff}' | '\u{200b}' | '\u{fe0f}' => return (one, None),
            _ if is_name_char(first) => {
                let length = self.name_length(rest).unwrap_or_else(|| word_length(rest, first));
                (length, Token::Word(without_zero_fraction(&rest[..length])))
            }
            // A line end, in text that was copied from a JSON string.
            '\\' if rest.starts_with(r"\n") => (2, Token::Sign(';')),
            '\\' => {
                let font = FONTS.iter().find(|font| rest.starts_with(*font));
                return (font.map_or(one, |font| font.len()), None);
            }
            '\u{1b}' if rest[one..].starts_with('[') => return (colour_code(rest), None),
            '-' | '=' | '–' | '—' | '─' => {
                let shaft = run(rest, |c| c == first);
                match run(&rest[shaft..], |c| c == '>' || ARROWS.contains(c)) {
                    0 => (shaft, Token::Sign(first)),
                    head => (shaft + head, Token::Arrow),
                }
            }
            '?' | '\0' => (run(rest, |c| c == first), Token::Sign(first)),
            '.' if rest.starts_with("...") => (3, Token::Ellipsis),
            '…' => (one, Token::Ellipsis),
            '/' if rest.starts_with("//") => (2, Token::Comment),
            '#' => (one, Token::Comment),
            _ if !first.is_ascii() && ARROWS.contains(first) => (one, Token::Arrow),
            _ => (one, Token::Sign(first)),
        };
        (length, Some(token))
    }

    fn name_length(&self, rest: &str) -> Option<usize> {
        let names = self.given?;
        let chars = rest.chars().take(NAME_LOOKAHEAD).take_while(|&c| is_name_char(c));
        let length = chars.map(char::len_utf8).sum();
        names.find(&rest[..length]).filter(|_| !rest[length..].starts_with(".0")).map(|_| length)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (at, rest) = (self.at, &self.line[self.at..]);
            let (length, token) = self.lex(rest, rest.chars().next()?);
            self.at += length;
            if let Some(token) = token {
                return Some((at, token));
            }
        }
    }
}

/// `it's` and `1.5` are one word each, lest their ends be taken for pegs. `PegA` is two.
fn word_length(rest: &str, first: char) -> usize {
    let digits = first.is_ascii_digit();
    let alike = |c: char| c.is_ascii_digit() == digits && is_name_char(c);
    let length = run(rest, alike);
    let joints: &[char] = if digits { &['.'] } else { &['\'', '’'] };
    if let Some(more) = rest[length..].strip_prefix(joints).filter(|more| more.starts_with(alike)) {
        return rest.len() - more.len() + run(more, alike);
    }
    let is_peg_word = |stem| matches!(meaning(stem), Some(Meaning::Peg | Meaning::Pile));
    match rest[..length].strip_suffix(|c: char| c.is_ascii_uppercase()) {
        Some(stem) if stem.ends_with(char::is_lowercase) && is_peg_word(stem) => stem.len(),
        _ => length,
    }
}

fn without_zero_fraction(word: &str) -> &str {
    word.trim_end_matches('0').strip_suffix('.').unwrap_or(word)
}

/// The length of the terminal's colour code that `text` starts with.
fn colour_code(text: &str) -> usize {
    let code = 2 + run(&text[2..], |c| c.is_ascii_digit() || c == ';');
    code + usize::from(text[code..].starts_with('m'))
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

/// Too large a number is simply the largest, which no disk has.
pub fn number(word: &str) -> Option<u32> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u32::MAX))
}

/// The bytes at the start of `text` whose characters pass `test`.
pub fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
