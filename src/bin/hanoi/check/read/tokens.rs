//! Splits a line into words and signs, for every notation alike.

use super::labels::Labels;
use crate::text::names::is_name_char;

const ARROWS: &str = "→⟶⇒⟹⇨⇾↦➔➙➜➝➞➡⮕";
/// Quotes, and characters that take no room.
const UNSEEN: &str = "\"'`‘’“”„«»\u{feff}\u{200b}\u{fe0f}";
/// More than any name has, even with its accents apart.
const NAME_LOOKAHEAD: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A given name, a run of letters or a run of digits: `Peg4` is two words.
    Word(&'a str),
    Arrow,
    Ellipsis,
    /// `#` or `//`
    Comment,
    Sign(char),
}

/// Yields each token with its offset in the line. Spaces, quotes and colour codes are dropped.
#[derive(Clone)]
pub struct Tokens<'a> {
    line: &'a str,
    at: usize,
    pub labels: Labels<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str, at: usize, labels: Labels<'a>) -> Self {
        Self { line, at, labels }
    }

    /// The offset of the next token, and the text from there.
    pub fn rest(&self) -> (usize, &'a str) {
        (self.at, &self.line[self.at..])
    }

    /// The length of what `rest` starts with, and the token if it is one.
    fn lex(&self, rest: &'a str, first: char) -> (usize, Option<Token<'a>>) {
        let one = first.len_utf8();
        let (length, token) = match first {
            _ if first.is_whitespace() => return (one, None),
            _ if !first.is_ascii_alphanumeric() && UNSEEN.contains(first) => return (one, None),
            _ if is_name_char(first) => {
                let length = self.name_length(rest).unwrap_or_else(|| word_length(rest, first));
                (length, Token::Word(&rest[..length]))
            }
            '\u{1b}' if rest[one..].starts_with('[') => {
                let code = 2 + run(&rest[2..], |c| c.is_ascii_digit() || c == ';');
                return (code + usize::from(rest[code..].starts_with('m')), None);
            }
            '-' | '=' | '–' | '—' | '─' => {
                let shaft = run(rest, |c| c == first);
                match run(&rest[shaft..], |c| c == '>' || ARROWS.contains(c)) {
                    0 => (shaft, Token::Sign(first)),
                    head => (shaft + head, Token::Arrow),
                }
            }
            '.' if rest.starts_with("...") => (3, Token::Ellipsis),
            '…' => (one, Token::Ellipsis),
            '/' if rest.starts_with("//") => (2, Token::Comment),
            '#' => (one, Token::Comment),
            _ if ARROWS.contains(first) => (one, Token::Arrow),
            _ => (one, Token::Sign(first)),
        };
        (length, Some(token))
    }

    fn name_length(&self, rest: &str) -> Option<usize> {
        let names = self.labels.names?;
        let chars = rest.chars().take(NAME_LOOKAHEAD).take_while(|&c| is_name_char(c));
        let length = chars.map(char::len_utf8).sum();
        names.find(&rest[..length]).map(|_| length)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (at, rest) = self.rest();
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
    match rest[..length].strip_suffix(|c: char| c.is_ascii_uppercase()) {
        Some(stem) if stem.ends_with(char::is_lowercase) && is_peg_word(stem) => stem.len(),
        _ => length,
    }
}

/// Whether `word` says what a peg is, and not which one.
pub fn is_peg_word(word: &str) -> bool {
    const PEG_WORDS: &[&str] = &[
        "peg",
        "rod",
        "pole",
        "post",
        "tower",
        "stack",
        "pile",
        "pillar",
        "column",
        "pin",
        "needle",
        "spindle",
        "spike",
        "stick",
        "stake",
        "stand",
        "shaft",
        "bar",
        "axis",
        "slot",
        "position",
        "source",
        "destination",
        "target",
        "auxiliary",
        "aux",
        "spare",
        "helper",
    ];
    is_one_of(word, PEG_WORDS)
}

pub fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

/// The bytes at the start of `text` whose characters pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
