//! Learns a wording that repeats, in any language, and reads moves by it.
//!
//! `Lege Scheibe 2 von A auf C`, among lines like it, is a move from A to C, with the number 2.

use std::cmp::Reverse;

use foldhash::HashSet;
use indexmap::IndexMap;

use super::chars::{is_alphabetic, is_digit, is_spaced_letter, is_unspaced, number, run};
use super::peg_words::PegWords;
use super::written::{Name, Written};

/// The most words and signs in the wording of one move. The limit keeps the time linear.
const MOST_WORDS: usize = 256;

/// A wording that many lines share, as a slot for each of its words and signs.
pub struct LearnedWording {
    slots: Vec<Slot>,
    /// The index of the source peg's slot. `target` is that of the destination's.
    source: usize,
    target: usize,
    /// The peg names that stood as source or destination in the lines that were learned from.
    pegs: PegWords,
}

enum Slot {
    Fixed(Name),
    AnyNumber,
    AnyWord,
}

impl LearnedWording {
    /// Learns the wording that the most `lines` share, if at least `fewest` do and it has two pegs.
    pub fn learn(lines: &[&str], fewest: usize, pegs: usize, given: &PegWords) -> Option<Self> {
        if lines.len() < fewest {
            return None;
        }
        let mut groups: IndexMap<String, Vec<&str>> = IndexMap::new();
        for &line in lines {
            groups.entry(shape(line, given)).or_default().push(line);
        }
        groups.sort_by_key(|_, group| Reverse(group.len()));
        let mut frequent = groups.values().take_while(|group| group.len() >= fewest);
        frequent.find_map(|group| Self::of_alike(group, pegs, given))
    }

    fn of_alike(lines: &[&str], pegs: usize, given: &PegWords) -> Option<Self> {
        let width = words(lines[0], given).count();
        if width > MOST_WORDS {
            return None;
        }
        let mut columns = Vec::from_iter((0..width).map(|_| Column::default()));
        for line in lines {
            for (column, (word, _)) in columns.iter_mut().zip(words(line, given)) {
                column.push(Name::new(word), pegs);
            }
        }
        let (source, target) = peg_columns(&columns, pegs)?;
        let names = columns[source].names.iter().chain(&columns[target].names);
        let pegs = PegWords::new(names.cloned());
        Some(Self { slots: columns.iter().map(Column::slot).collect(), source, target, pegs })
    }

    pub fn read(&self, line: &str, given: &PegWords) -> Vec<Written> {
        let words = Vec::from_iter(words(line, given).map(|(word, end)| (Name::new(word), end)));
        let mut moves = Vec::new();
        let mut start = 0;
        while let Some(window) = words.get(start..start + self.slots.len()) {
            match self.move_in(window) {
                Some(written) => {
                    moves.push(written);
                    start += window.len();
                }
                None => start += 1,
            }
        }
        moves
    }

    fn move_in(&self, window: &[(Name, usize)]) -> Option<Written> {
        let fits = self.slots.iter().zip(window).all(|(slot, (word, _))| match slot {
            Slot::Fixed(fixed) => word == fixed,
            Slot::AnyNumber => word.is_number(),
            Slot::AnyWord => !word.is_number() && word.starts_with(char::is_alphanumeric),
        });
        let (source, _) = &window[self.source];
        let (target, _) = &window[self.target];
        if !fits || !self.pegs.may_be_peg(source) || !self.pegs.may_be_peg(target) {
            return None;
        }
        let &(_, end) = window.last()?;
        let others = (0..window.len()).filter(|&at| at != self.source && at != self.target);
        let mut written = Written::new(Some(source.clone()), target.clone(), end);
        written.numbers = others.filter_map(|at| number(&window[at].0)).collect();
        Some(written)
    }
}

/// The words that alike lines have in one place, such as their third.
#[derive(Default)]
struct Column {
    /// The different words. No more are added once there are too many to be pegs.
    names: Vec<Name>,
    /// For each line, the index of its word in `names`.
    choices: Vec<u8>,
}

impl Column {
    fn push(&mut self, word: Name, pegs: usize) {
        if self.names.len() > pegs {
            return;
        }
        let known = self.names.iter().position(|name| *name == word);
        self.choices.push(known.unwrap_or(self.names.len()) as u8);
        if known.is_none() {
            self.names.push(word);
        }
    }

    fn words(&self) -> impl Iterator<Item = &Name> {
        self.choices.iter().map(|&choice| &self.names[usize::from(choice)])
    }

    fn slot(&self) -> Slot {
        match &self.names[..] {
            [first, ..] if first.is_number() => Slot::AnyNumber,
            [only] => Slot::Fixed(only.clone()),
            _ => Slot::AnyWord,
        }
    }
}

/// Finds the columns of the source and the destination.
///
/// They are the last two columns that vary, always differ, and hold no more names than there are
/// pegs. Three such pairs are the arguments of a call, as in `hanoi(2, A, C, B)`, and no move.
fn peg_columns(columns: &[Column], pegs: usize) -> Option<(usize, usize)> {
    let varying = Vec::from_iter((0..columns.len()).filter(|&at| columns[at].names.len() > 1));
    let are_pegs = |one: &Column, other: &Column| {
        let names = HashSet::from_iter(one.names.iter().chain(&other.names));
        names.len() <= pegs && one.words().zip(other.words()).all(|(from, to)| from != to)
    };
    let mut pairs = Vec::new();
    for (index, &source) in varying.iter().enumerate() {
        for &target in &varying[index + 1..] {
            if are_pegs(&columns[source], &columns[target]) {
                pairs.push((source, target));
            }
        }
    }
    if pairs.len() < 3 { pairs.pop() } else { None }
}

/// The line's signs, with `0` for each number and `a` for each word.
fn shape(line: &str, given: &PegWords) -> String {
    let symbols = words(line, given).map(|(word, _)| match word {
        _ if word.starts_with(is_alphabetic) => "a",
        _ if word.chars().all(char::is_numeric) => "0",
        _ if word.starts_with(is_digit) => "a",
        sign => sign,
    });
    symbols.collect()
}

/// Returns each word, number or sign in `line`, with the offset at which it ends.
pub fn words<'t>(line: &'t str, given: &PegWords) -> impl Iterator<Item = (&'t str, usize)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = if let Some(length) = given.compound_at(rest) {
            length
        } else if is_spaced_letter(first) {
            run(rest, is_spaced_letter)
        } else if is_digit(first) {
            run(rest, is_digit)
        } else if is_unspaced(first) {
            run(rest, |c| is_unspaced(c) || c.is_whitespace())
        } else {
            first.len_utf8()
        };
        let (word, after) = rest.split_at(length);
        rest = after;
        Some((word, line.len() - rest.len()))
    })
}
