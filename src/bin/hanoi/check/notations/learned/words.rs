//! Splits lines of an unknown language into tokens.

use foldhash::{HashMap, HashSet};

use crate::check::notations::matcher::{is_cased, word_length};
use crate::text::names::{Names, is_name_char};

/// How far into a line a move is looked for.
const MOST_TOKENS: usize = 64;
const USUAL_TOKENS: usize = 24;
/// With two disks a peg is twice a source and never a destination, so twice shows nothing.
const FEWEST_SIGHTINGS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Number,
    Word,
    Sign(char),
}

#[derive(Clone, Copy)]
pub struct Cell<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub follows_space: bool,
}

/// Pairs of characters between which a word goes on.
type Joints = HashSet<(char, char)>;

/// The lines' tokens, in each way that their words may end. A run of digits or of cased letters is
/// always one, and so is a given name. Other letters may run from space to space, as in Arabic, or
/// not, as in Chinese.
pub fn splits<'t>(lines: &[&'t str], given: Option<&Names>) -> Vec<Vec<Vec<Cell<'t>>>> {
    let mut ways: Vec<Joints> = match given {
        Some(names) => vec![names.all().iter().flat_map(|name| pairs(name)).collect()],
        None => {
            let beyond_ascii =
                Vec::from_iter(lines.iter().copied().filter(|line| !line.is_ascii()));
            vec![all_letters(&beyond_ascii), inseparable_letters(&beyond_ascii)]
        }
    };
    ways.dedup();
    ways.iter().map(|joints| lines.iter().map(|line| tokens(line, joints)).collect()).collect()
}

pub fn is_caseless(c: char) -> bool {
    !c.is_ascii() && is_name_char(c) && !is_cased(c)
}

fn pairs(text: &str) -> impl Iterator<Item = (char, char)> {
    text.chars().zip(text.chars().skip(1).chain(['\n']))
}

fn all_letters(lines: &[&str]) -> Joints {
    let pairs = lines.iter().flat_map(|line| pairs(line));
    pairs.filter(|&(letter, next)| is_caseless(letter) && is_caseless(next)).collect()
}

/// A letter that is always followed by the same one ends no word.
fn inseparable_letters(lines: &[&str]) -> Joints {
    let mut followers: HashMap<char, Vec<char>> = HashMap::default();
    for (letter, next) in lines.iter().flat_map(|line| pairs(line)) {
        if is_caseless(letter) {
            followers.entry(letter).or_default().push(next);
        }
    }
    followers.retain(|_, seen| {
        let is_always_the_same = seen.iter().all(|&next| next == seen[0]);
        seen.len() >= FEWEST_SIGHTINGS && is_caseless(seen[0]) && is_always_the_same
    });
    followers.into_iter().map(|(letter, seen)| (letter, seen[0])).collect()
}

fn tokens<'t>(mut rest: &'t str, joints: &Joints) -> Vec<Cell<'t>> {
    let mut cells = Vec::with_capacity(USUAL_TOKENS);
    while cells.len() < MOST_TOKENS {
        let spaced = rest.trim_start();
        let Some(first) = spaced.chars().next() else { break };
        let (kind, length) = match word_length(spaced) {
            Some(length) if first.is_ascii_digit() => (Kind::Number, length),
            Some(length) => (Kind::Word, length),
            None => (Kind::Sign(first), first.len_utf8()),
        };
        let Some(length) = with_joined_words(spaced, length, joints) else { break };
        let follows_space = spaced.len() < rest.len();
        cells.push(Cell { kind, text: &spaced[..length], follows_space });
        rest = &spaced[length..];
    }
    cells
}

/// The `length` of the token that `text` starts with, and of all that is joined to it.
fn with_joined_words(text: &str, mut length: usize, joints: &Joints) -> Option<usize> {
    while !joints.is_empty() {
        let (word, after) = text.split_at(length);
        let pair = word.chars().next_back().zip(after.chars().next());
        if !pair.is_some_and(|pair| joints.contains(&pair)) {
            break;
        }
        length += word_length(after)?;
    }
    Some(length)
}
