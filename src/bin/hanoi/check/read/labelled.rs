//! Makes a move from parts that have names, as in a JSON object or under a table's header.
//!
//! "Peg A" as `from_peg` and "Peg C" as `to_peg` are a move from A to C.

use super::chars::{is_digit, is_letter, run};
use super::peg_words::PegWords;
use super::words::{Sense, sense};
use super::written::{Flaw, Label, Name, Written};

/// The most words in a key for a move's part, as in `from_peg`. A key with more is about something
/// else.
const MOST_KEY_WORDS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    From,
    To,
    Disk,
}

/// The part of a move that a key or a column's heading names, if it names exactly one.
pub fn part_named(key: &str) -> Option<Part> {
    let words = Vec::from_iter(key_words(key).take(MOST_KEY_WORDS + 1));
    if words.len() > MOST_KEY_WORDS {
        return None;
    }
    let mut parts = words.into_iter().filter_map(|word| part_of_word(&Name::new(word)));
    let first = parts.next()?;
    parts.all(|part| part == first).then_some(first)
}

fn part_of_word(word: &str) -> Option<Part> {
    match word {
        "from" | "source" | "src" | "origin" | "start" => Some(Part::From),
        "to" | "target" | "destination" | "dest" | "dst" | "end" => Some(Part::To),
        _ => (sense(word) == Some(Sense::Disk)).then_some(Part::Disk),
    }
}

/// Splits a key such as `from_peg`, `fromPeg` or `FROM PEG` into its words.
fn key_words(mut key: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        key = key.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let capitals = run(key, |c| c.is_ascii_uppercase());
        let small =
            if capitals > 1 { 0 } else { run(&key[capitals..], |c| c.is_ascii_lowercase()) };
        let (word, rest) = key.split_at(capitals + small);
        key = rest;
        (!word.is_empty()).then_some(word)
    })
}

/// Makes a move from the `cells` of a row or an object.
///
/// `parts` says what each cell is. The move ends at the offset `end` of its line.
pub fn move_of(
    parts: &[Option<Part>],
    cells: &[impl AsRef<str>],
    pegs: &PegWords,
    end: usize,
) -> Option<Written> {
    let cell_of = |part| parts.iter().zip(cells).rfind(|&(&named, _)| named == Some(part));
    let value_of = |part| cell_of(part).map(|(_, cell)| value_in(cell.as_ref(), pegs));
    if !parts.contains(&Some(Part::From)) || !parts.contains(&Some(Part::To)) {
        return None;
    }
    let source = value_of(Part::From).flatten();
    let target = value_of(Part::To).flatten();
    let is_heading = source.as_deref() == Some("from") && target.as_deref() == Some("to");
    if is_heading || source.is_none() && target.is_none() {
        return None;
    }
    let disk = value_of(Part::Disk);
    let has_bad_cell = source.is_none() || target.is_none() || disk == Some(None);
    let mut written = Written::new(source, target.unwrap_or_default(), end);
    written.disk = disk.map(|word| word.map_or(Label::Number(u32::MAX), |word| Label::of(&word)));
    written.flaw = has_bad_cell.then_some(Flaw::Cell);
    Some(written)
}

/// Returns the one name or number in a cell, such as the `A` of `Peg A (left)`. Words such as "peg"
/// and a remark in brackets are passed over.
fn value_in(cell: &str, pegs: &PegWords) -> Option<Name> {
    if let Some(number) = whole_number(cell.trim()) {
        return Some(Name::new(&number.to_string()));
    }
    let cell = match (cell.find('('), cell.rfind(')')) {
        (Some(open), Some(close)) if open < close => &[&cell[..open], &cell[close + 1..]].concat(),
        _ => cell,
    };
    let is_noun = |word: &Name| matches!(sense(word), Some(Sense::Peg | Sense::Pile | Sense::Disk));
    let mut values = cell_words(cell, pegs).filter(|word| !is_noun(word));
    let value = values.next()?;
    values.next().is_none().then_some(value)
}

/// Parses a whole number as a spreadsheet may write it: `02`, `2.0` or `2.00E+00`.
fn whole_number(cell: &str) -> Option<f64> {
    let (digits, exponent) = cell.split_once(['E', 'e']).unwrap_or((cell, "+00"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let is_plain = whole.bytes().all(|byte| byte.is_ascii_digit()) && !whole.is_empty();
    let has_no_fraction = fraction.bytes().all(|byte| byte == b'0') && !fraction.is_empty();
    let is_whole = is_plain && has_no_fraction && exponent.starts_with("+0");
    if is_whole { cell.parse().ok() } else { None }
}

fn cell_words(mut cell: &str, pegs: &PegWords) -> impl Iterator<Item = Name> {
    std::iter::from_fn(move || {
        cell = cell.trim_start_matches(|c| !is_digit(c) && !is_letter(c));
        let plain = run(cell, is_digit).max(run(cell, is_letter));
        let (word, rest) = cell.split_at(pegs.compound_at(cell).unwrap_or(plain));
        cell = rest;
        (!word.is_empty()).then(|| Name::new(word))
    })
}
