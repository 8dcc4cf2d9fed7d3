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

impl<'a> Token<'a> {
    pub fn word(self) -> Option<&'a str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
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
        self.filter_map(|(_, token)| token.word())
    }

    /// The length of what `rest` starts with, and the token if it is one.
    #[inline(never)]
    fn lex(&self, rest: &'a str, first: char) -> (usize, Option<Token<'a>>) {
        let one = first.len_utf8();
        let (length, token) = match first {
            '*' | '_' | '~' | '$' | '\u{feff}' | '\u{200b}' | '\u{fe0f}' => return (one, None),
            _ if is_name_char(first) => {
                let length = self.name_length(rest).unwrap_or_else(|| word_length(rest, first));
                (length, Token::Word(without_zero_fraction(&rest[..length])))
            }
            _ if first.is_whitespace() || is_quote(first) => return (one, None),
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
        let (word, after) = rest.split_at(length);
        (names.find(word).is_some() && !after.starts_with(".0")).then_some(length)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.at += usize::from(self.line.as_bytes().get(self.at) == Some(&b' '));
            let at = self.at;
            let rest = &self.line[at..];
            if self.given.is_none()
                && let Some(word) = plain_word(rest)
            {
                self.at += word.len();
                return Some((at, Token::Word(word)));
            }
            let (length, token) = self.lex(rest, rest.chars().next()?);
            self.at += length;
            if let Some(token) = token {
                return Some((at, token));
            }
        }
    }
}

/// The commonest token, which none of the rules for words can change: ASCII letters, small after
/// the first, up to a space or a stop.
#[inline(always)]
fn plain_word(text: &str) -> Option<&str> {
    if !text.as_bytes().first()?.is_ascii_alphabetic() {
        return None;
    }
    let length = 1 + run(&text[1..], |c| c.is_ascii_lowercase());
    let next = text.as_bytes().get(length);
    let ends_there = matches!(next, None | Some(b' ' | b'.' | b',' | b':' | b'*'));
    ends_there.then(|| &text[..length])
}

/// `it's` and `1.5` are one word each, lest their ends be taken for pegs.
fn word_length(rest: &str, first: char) -> usize {
    if first.is_ascii_digit() {
        return joined_length(rest, &['.'], |c| c.is_ascii_digit());
    }
    let length = joined_length(rest, &['\'', '’'], |c| !c.is_ascii_digit() && is_name_char(c));
    length_before_a_lost_space(&rest[..length]).unwrap_or(length)
}

/// The length of a run, with one more that a joint adds to it.
#[inline(always)]
fn joined_length(text: &str, joints: &[char], is_alike: impl Fn(char) -> bool + Copy) -> usize {
    let length = run(text, is_alike);
    match text[length..].strip_prefix(joints) {
        Some(more) if more.starts_with(is_alike) => text.len() - more.len() + run(more, is_alike),
        _ => length,
    }
}

/// `PegA`, `fromA`, `AtoC` and `BMove` are each several words.
fn length_before_a_lost_space(word: &str) -> Option<usize> {
    let next_capital = 1 + word.bytes().skip(1).position(|byte| byte.is_ascii_uppercase())?;
    if starts_with_a_lone_capital(word) {
        return Some(1);
    }
    let (stem, rest) = word.split_at(next_capital);
    let leads_to_a_peg =
        matches!(meaning(stem), Some(Meaning::Peg | Meaning::Pile | Meaning::From | Meaning::To));
    let is_split = leads_to_a_peg && stem.ends_with(char::is_lowercase);
    (is_split && starts_with_a_lone_capital(rest)).then_some(stem.len())
}

fn starts_with_a_lone_capital(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'A'..=b'Z']
            | [b'A'..=b'Z', b't', b'o', b'A'..=b'Z', ..]
            | [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..]
    )
}

fn without_zero_fraction(word: &str) -> &str {
    if !word.ends_with('0') {
        return word;
    }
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

/// The whole characters among the first `bytes` of `text`.
#[inline]
pub fn at_most(text: &str, bytes: usize) -> &str {
    let end = (0..=bytes.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// The bytes at the start of `text` whose characters pass `test`.
#[inline(always)]
pub fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    // Most runs end before anything has to be decoded.
    let ascii = text.bytes().take_while(|&byte| byte.is_ascii() && test(byte.into())).count();
    if text.as_bytes().get(ascii).is_none_or(u8::is_ascii) {
        return ascii;
    }
    text[ascii..].find(|c| !test(c)).map_or(text.len(), |more| ascii + more)
}

#[test]
fn a_plain_word_is_what_the_full_rules_give() {
    let parts = ["", "A", "to", "Peg", "from", "1", "0", " ", ".", ",", ":", "*", "'", "é"];
    let mut texts = vec![String::new()];
    for _ in 0..4 {
        texts = texts.iter().flat_map(|text| parts.map(|part| format!("{text}{part}"))).collect();
    }
    let mut plain_words = 0;
    for text in &texts {
        let Some(word) = plain_word(text) else { continue };
        let first = text.chars().next().unwrap();
        let by_the_rules = Tokens::new(text, None).lex(text, first);
        assert_eq!(by_the_rules, (word.len(), Some(Token::Word(word))), "{text:?}");
        plain_words += 1;
    }
    assert!(plain_words > 1000);
}
