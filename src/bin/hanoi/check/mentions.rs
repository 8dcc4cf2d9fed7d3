//! What a line that holds no move says about the pegs.

use hanoi::Peg;

use super::Task;
use super::line::Line;
use super::pegs::Pegs;
use super::tokens::{Token, Tokens, number};
use super::vocabulary::{Meaning, is_prose_word, meaning};

/// A wording that was not read has no more words than this.
const MOST_TERSE_WORDS: usize = 12;
/// What a slip makes of a peg's name or a disk's number is no longer than this, or than the name.
const MOST_SLIP_CHARS: usize = 2;

#[derive(Default)]
pub struct Mentions {
    pub step: Option<u64>,
    /// The different pegs that it names.
    pub pegs: Vec<Peg>,
    pub is_about_several: bool,
    /// How often it names one, and how often by a digit.
    namings: usize,
    digits: usize,
    /// Other than those and the step.
    other_numbers: usize,
    /// Lone capitals and digits, which may be the pegs of another list.
    symbols: usize,
    words: usize,
    is_prose: bool,
}

impl Mentions {
    pub fn of(line: Line, pegs: &Pegs, task: &Task) -> Self {
        let step = line.step().filter(|step| !line.text[..step.end].contains('['));
        let text = &line.text[step.map_or(0, |step| step.end)..];
        let mut mentions = Self { step: step.map(|step| step.number), ..Self::default() };
        mentions.is_prose = text.trim_end().trim_end_matches('*').ends_with([':', '?']);
        let mut before = None;
        let mut open_brackets = 0u64;
        for (_, token) in Tokens::new(text, task.given_names()) {
            match token {
                Token::Sign('[') => open_brackets += 1,
                Token::Sign(']') => open_brackets = open_brackets.saturating_sub(1),
                Token::Word(word) => {
                    let is_labelled = matches!(before, Some(Meaning::Disk | Meaning::Step));
                    let is_no_peg = number(word).is_some() && (open_brackets > 0 || is_labelled);
                    let peg = if is_no_peg { None } else { pegs.mentioned_by(word, task) };
                    before = meaning(word);
                    mentions.take_word(word, before, peg);
                }
                _ => {}
            }
        }
        mentions
    }

    fn take_word(&mut self, word: &str, meaning: Option<Meaning>, peg: Option<Peg>) {
        let is_number = number(word).is_some();
        self.words += 1;
        self.symbols += usize::from(matches!(word.as_bytes(), [b'A'..=b'Z' | b'0'..=b'9']));
        self.is_about_several |= meaning == Some(Meaning::Several);
        self.is_prose |= peg.is_none() && is_prose_word(word);
        let Some(peg) = peg else {
            self.other_numbers += usize::from(is_number);
            return;
        };
        self.namings += 1;
        self.digits += usize::from(is_number);
        if !self.pegs.contains(&peg) {
            self.pegs.push(peg);
        }
    }

    /// Of three digits, one may be a disk.
    pub fn has_two_pegs(&self) -> bool {
        self.pegs.len() == 2 || self.pegs.len() == 3 && self.digits == 3
    }

    /// Two pegs and little else, as in a wording that comes only once: `shift(C, A);`.
    pub fn is_terse_move(&self) -> bool {
        let names_two = self.namings == 2 || self.namings == 3 && self.digits == 3;
        let has_few_numbers = self.other_numbers + self.namings <= 3;
        names_two && has_few_numbers && self.is_terse()
    }

    /// The same with any pegs.
    pub fn may_be_a_move(&self) -> bool {
        self.is_terse_move() || (2..=3).contains(&self.symbols) && self.is_terse()
    }

    fn is_terse(&self) -> bool {
        !self.is_prose && !self.is_about_several && self.words <= MOST_TERSE_WORDS
    }
}

/// Whether the line takes several disks from one peg to another.
pub fn is_outline(line: Line, pegs: &Pegs, task: &Task) -> bool {
    let mentions = Mentions::of(line, pegs, task);
    mentions.is_about_several && mentions.pegs.len() >= 2
}

/// Whether `text` is the line of a move, `pattern`, but for its pegs and numbers.
pub fn resembles(text: &str, pattern: &str, pegs: &Pegs, task: &Task) -> bool {
    let tokens = |text| Tokens::new(text, task.given_names()).map(|(_, token)| token);
    let is_peg = |token: Token| token.word().is_some_and(|it| pegs.on_board(it, task).is_some());
    let mut ours = tokens(text);
    let mut has_a_peg = false;
    let mut words = 0;
    let mut has_a_long_slip = false;
    for expected in tokens(pattern) {
        let Some(token) = ours.next() else { return false };
        let is_a_field = is_peg(expected) || expected.word().and_then(number).is_some();
        if !is_a_field && token != expected {
            return false;
        }
        let length = token.word().map_or(1, |word| word.chars().count());
        has_a_peg |= is_a_field && is_peg(token);
        words += usize::from(!is_a_field && !matches!(token, Token::Sign(_)));
        has_a_long_slip |= is_a_field && !is_peg(token) && length > MOST_SLIP_CHARS;
    }
    // With few words of its own, a pattern such as `1 3` would fit any short line.
    ours.next().is_none() && (words > 1 || has_a_peg && !has_a_long_slip)
}
