//! Splits lines of an unknown language into tokens.

use foldhash::{HashMap, HashSet};

use crate::check::notations::template::{is_cased, word_length};
use crate::text::names::{Names, is_name_char};

/// How far into a line a move is looked for.
const MOST_TOKENS: usize = 64;
/// With two disks a peg is twice a source and never a destination, so twice shows nothing.
const FEWEST_SIGHTINGS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Number,
    Word,
    Sign(char),
}

#[derive(Clone, Copy)]
pub struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub follows_space: bool,
}

/// Pairs of characters between which a word goes on.
type Joints = HashSet<(char, char)>;

/// The lines' tokens, in each way that their words may end. A run of digits or of cased letters is
/// always one, and so is a given name. Other letters may run from space to space, as in Arabic, or
/// not, as in Chinese.
pub fn splits<'t>(lines: &[&'t str], given: Option<&Names>) -> Vec<Vec<Vec<Token<'t>>>> {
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
        seen.len() >= FEWEST_SIGHTINGS && is_caseless(seen[0]) && seen.iter().all(|&c| c == seen[0])
    });
    followers.into_iter().map(|(letter, seen)| (letter, seen[0])).collect()
}

fn tokens<'t>(mut rest: &'t str, joints: &Joints) -> Vec<Token<'t>> {
    let next = || {
        let spaced = rest.trim_start();
        let (first, follows_space) = (spaced.chars().next()?, spaced.len() < rest.len());
        let (kind, mut length) = match word_length(spaced) {
            Some(length) if first.is_ascii_digit() => (Kind::Number, length),
            Some(length) => (Kind::Word, length),
            None => (Kind::Sign(first), first.len_utf8()),
        };
        while let (word, after) = spaced.split_at(length)
            && let Some(pair) = word.chars().next_back().zip(after.chars().next())
            && joints.contains(&pair)
        {
            length += word_length(after)?;
        }
        let text;
        (text, rest) = spaced.split_at(length);
        Some(Token { kind, text, follows_space })
    };
    std::iter::from_fn(next).take(MOST_TOKENS).collect()
}
