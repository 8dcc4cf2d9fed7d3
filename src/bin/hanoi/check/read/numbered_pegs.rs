//! Finds the peg names that are a letter and a digit.
//!
//! `Move R2 from P1 to P3` is a move from P1 to P3. `R2` stands where no peg does, so its 2 may be
//! the number of a ring.

use foldhash::HashSet;

use super::lexer::{Lexer, Word, is_numbered_name};
use super::peg_words::PegWords;
use super::words::Sense;
use super::written::Name;

/// What a word is, as far as that shows where a peg stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Numbered,
    From,
    To,
    Colon,
    Other,
}

/// Returns the names such as `P1` that stand in a peg's place somewhere in `line`.
pub fn in_line(line: &str) -> HashSet<Name> {
    let no_pegs = PegWords::default();
    let words = Lexer::new(line, &no_pegs, &|_| true);
    let (names, kinds): (Vec<&str>, Vec<Kind>) =
        words.filter_map(|word| Some((word.text, kind_of(&word, line)?))).unzip();
    let is_peg = |&at: &usize| {
        kinds[at] == Kind::Numbered && is_place_of_a_peg(&kinds[..at], &kinds[at + 1..])
    };
    (0..kinds.len()).filter(is_peg).map(|at| Name::new(names[at])).collect()
}

/// The kind of a `word` of this `line`, or `None` for a word such as "rod" or "the".
fn kind_of(word: &Word, line: &str) -> Option<Kind> {
    Some(match word.sense {
        Some(Sense::Peg | Sense::Pile | Sense::Filler) => return None,
        Some(Sense::From) => Kind::From,
        Some(Sense::To) => Kind::To,
        _ if is_numbered_name(word.text) => Kind::Numbered,
        // The lexer gives this verb as a colon.
        _ if line[..word.end].ends_with("Move") => return None,
        _ if matches!(word.text, ":" | "：" | "=") => Kind::Colon,
        _ => Kind::Other,
    })
}

/// Whether a peg stands between these words: after "from" or "to", or before "to" and another.
fn is_place_of_a_peg(before: &[Kind], after: &[Kind]) -> bool {
    use Kind::{From, Numbered, To};
    // An arrow that opens the line is a bullet.
    let follows_to = matches!(before, [.., _, To]);
    let is_source = before.last() == Some(&From)
        || matches!(after, [To, Numbered, rest @ ..] if ends_a_move(rest));
    let precedes_source = matches!(after, [From, Numbered, rest @ ..] if rest.first() != Some(&To));
    is_source || follows_to && (ends_a_move(after) || precedes_source)
}

/// Whether a move may end before these words. In `-> R2: A to B`, the `R2` opens one instead.
fn ends_a_move(after: &[Kind]) -> bool {
    !matches!(after.first(), Some(Kind::From | Kind::Colon))
}
