//! Reads lines of nothing but names: tuples, one row, or pairs such as `AC` and `1-3`.
//!
//! `[2, A, C],` is a move from A to C, with the number 2.

use super::chars::{after_prefix, is_alphanumeric, is_digit, is_word_char, number, run};
use super::peg_words::PegWords;
use super::written::{Name, Written};

const DASHES: [char; 2] = ['-', '–'];
/// The most names in one move: a step, a disk and two pegs.
const MOST_NAMES: usize = 4;

/// The names of one move, and how many bytes of the line follow them.
struct Group<'t> {
    names: Vec<&'t str>,
    bytes_after: usize,
}

pub fn read(line: &str, pegs: &PegWords) -> Vec<Written> {
    moves_in(without_comment(line), pegs).unwrap_or_default()
}

fn moves_in(line: &str, pegs: &PegWords) -> Option<Vec<Written>> {
    let step = split_step(line);
    let body = step.map_or_else(|| without_label(line), |(_, rest)| rest);
    let groups = only_pairs(body).or_else(|| only_tuples(body)).or_else(|| only_row(body))?;
    // A label and one group, as in `Peg A: [3, 2]`, shows what a peg holds.
    let has_label = step.is_none() && body.len() < line.len() && !opens_with_move(line);
    if has_label && groups.len() < 2 {
        return None;
    }
    let size = groups.first()?.names.len();
    if size > MOST_NAMES || groups.iter().any(|group| group.names.len() != size) {
        return None;
    }
    let mut step = step.map(|(number, _)| number);
    let mut moves = Vec::new();
    for group in groups {
        let [numbers @ .., source, target] = &group.names[..] else { return None };
        let [source, target] = [source, target].map(|name| Name::new(name));
        if !pegs.may_be_peg(&source) || !pegs.may_be_peg(&target) {
            return None;
        }
        let mut written = Written::new(Some(source), target, line.len() - group.bytes_after);
        let values = numbers.iter().map(|word| number(word));
        written.numbers = step.take().map(Some).into_iter().chain(values).collect::<Option<_>>()?;
        moves.push(written);
    }
    Some(moves)
}

pub fn without_comment(line: &str) -> &str {
    let opens_comment = |&at: &usize| line[at..].starts_with('#') || line[at..].starts_with("//");
    let start = memchr::memchr2_iter(b'#', b'/', line.as_bytes()).find(opens_comment);
    &line[..start.unwrap_or(line.len())]
}

/// If `line` starts with a step such as `3. ` or `- Step 3: `, returns its number and the rest of
/// the line.
pub fn split_step(line: &str) -> Option<(u64, &str)> {
    let start = line.trim_start_matches(|c| !is_word_char(c));
    let after_noun = after_prefix(start, "step").or(after_prefix(start, "move"));
    let numbered = after_noun.map_or(start, |rest| rest.trim_start_matches(' '));
    let (digits, rest) = numbered.split_at(run(numbered, is_digit));
    let rest = rest.strip_prefix(['.', ')', ':'])?.strip_prefix(' ')?;
    Some((number(digits)?, rest))
}

/// Returns what follows the last label, such as `moves =`. A label is a word of three letters or
/// more, with a `:` or `=` after it.
fn without_label(line: &str) -> &str {
    let Some(last_sign) = line.rfind([':', '=']) else { return line };
    let is_word = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_alphabetic);
    let Some(word) = line.as_bytes()[..last_sign].windows(3).rposition(is_word) else {
        return line;
    };
    line[word..].split_once([':', '=']).map_or(line, |(_, rest)| rest)
}

fn opens_with_move(line: &str) -> bool {
    let start = line.trim_start_matches(|c| !is_word_char(c));
    after_prefix(start, "move").is_some_and(|rest| rest.starts_with(|c| !is_word_char(c)))
}

/// Returns all the groups that `group_at` finds at the offsets of `body`, or `None` if a word
/// stands outside them.
fn only_groups<'t>(
    body: &'t str,
    group_at: impl Fn(usize) -> Option<Group<'t>>,
) -> Option<Vec<Group<'t>>> {
    let mut groups = Vec::new();
    let mut at = 0;
    while let Some(first) = body[at..].chars().next() {
        if let Some(group) = group_at(at) {
            at = body.len() - group.bytes_after;
            groups.push(group);
        } else if is_alphanumeric(first) {
            return None;
        } else {
            at += first.len_utf8();
        }
    }
    Some(groups)
}

fn only_pairs(body: &str) -> Option<Vec<Group<'_>>> {
    only_groups(body, |at| {
        let (names, rest) = pair_at(body, at)?;
        Some(Group { names: names.into(), bytes_after: rest.len() })
    })
}

fn only_tuples(body: &str) -> Option<Vec<Group<'_>>> {
    only_groups(body, |at| {
        let inside = body[at..].strip_prefix(['(', '['])?;
        let (content, rest) = inside.split_at(inside.find(['(', '[', ')', ']'])?);
        let rest = rest.strip_prefix([')', ']'])?;
        Some(Group { names: names_in(content), bytes_after: rest.len() })
    })
}

fn only_row(body: &str) -> Option<Vec<Group<'_>>> {
    let row = body.trim();
    let row = row.strip_prefix("- ").unwrap_or(row);
    let belongs = |c| is_word_char(c) || c.is_whitespace() || ",;|\"'".contains(c);
    row.chars().all(belongs).then(|| vec![Group { names: names_in(row), bytes_after: 0 }])
}

/// Returns the words of `text`, but stops at one more than a move can have.
fn names_in(text: &str) -> Vec<&str> {
    let words = text.split(|c| !is_alphanumeric(c)).filter(|word| !word.is_empty());
    words.take(MOST_NAMES + 1).collect()
}

/// If a pair such as `AC`, `A-C` or `1-3` is a word of its own at this offset, returns its names
/// and what follows it.
fn pair_at(text: &str, at: usize) -> Option<([&str; 2], &str)> {
    let is_capital = |c: char| c.is_ascii_uppercase();
    let (before, pair) = text.split_at(at);
    let (second, rest) = if let Some(rest) = pair.strip_prefix(is_capital) {
        let second = rest.strip_prefix(DASHES).unwrap_or(rest);
        (second, second.strip_prefix(is_capital)?)
    } else {
        let second = pair.strip_prefix(is_digit)?.strip_prefix(DASHES)?;
        (second, second.strip_prefix(is_digit)?)
    };
    let stands_alone = !before.ends_with(is_word_char) && !rest.starts_with(is_word_char);
    stands_alone.then_some(([first_char(pair), first_char(second)], rest))
}

fn first_char(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// Returns the pairs of capitals, such as `AC` or `A-C`, anywhere in `line`.
pub fn lettered_pairs(line: &str) -> Vec<[&str; 2]> {
    let mut pairs = Vec::new();
    let mut at = 0;
    while let Some(gap) = line.bytes().skip(at).position(|byte| byte.is_ascii_uppercase()) {
        at += gap;
        match pair_at(line, at) {
            Some((pair, rest)) => {
                pairs.push(pair);
                at = line.len() - rest.len();
            }
            None => at += 1,
        }
    }
    pairs
}

/// Whether `line` has something like `1-2`.
pub fn has_range(line: &str) -> bool {
    line.match_indices(DASHES).any(|(at, dash)| {
        line[..at].ends_with(is_digit) && line[at + dash.len()..].starts_with(is_digit)
    })
}
