//! Reads English sentences, such as `A to C`, `to C from A` and `disk 1 to C`.
//!
//! `3. Move disk 2 from rod A to rod C.` is disk 2, from A to C, with the number 3.

use std::ops::Range;

use super::chars::{is_word_char, number};
use super::peg_words::PegWords;
use super::tokens::Token::{self, Colon, Disk, From, Or, Other, Refusal, Several, Stop, To};
use super::tokens::tokens;
use super::written::{Flaw, Label, Name, Written};

/// The most other words around a move that is not prose.
const MOST_WORDS: usize = 3;

/// The tokens that give a move's pegs.
struct Phrase<'t> {
    source: Option<&'t Name>,
    target: &'t Name,
    span: Range<usize>,
}

/// Returns the moves in `line`. What stands in round brackets is read only if the rest of the line
/// has no move.
pub fn read(line: &str, pegs: &PegWords) -> Vec<Written> {
    if let Some(main_text) = without_asides(line) {
        let moves = moves_in(&main_text, pegs);
        if !moves.is_empty() {
            return moves;
        }
    }
    moves_in(line, pegs)
}

/// The number of moves in `line`, if no peg's name is known beforehand.
pub fn count(line: &str) -> usize {
    read(line, &PegWords::default()).len()
}

/// Returns `line` with spaces in place of its remarks in round brackets, or `None` if it has none.
/// `(disk 1)` is no remark.
fn without_asides(line: &str) -> Option<String> {
    let mut main_text: Option<String> = None;
    for (start, _) in line.match_indices('(') {
        let inside = &line[start + 1..];
        let Some(length) = inside.find(['(', ')']) else { break };
        if inside[length..].starts_with(')') && !is_a_disk(&inside[..length]) {
            let aside = start..start + length + 2;
            let spaces = " ".repeat(aside.len());
            main_text.get_or_insert_with(|| line.to_owned()).replace_range(aside, &spaces);
        }
    }
    main_text
}

fn is_a_disk(aside: &str) -> bool {
    let Some((noun, label)) = aside.split_once(' ') else { return false };
    let is_noun = noun.eq_ignore_ascii_case("disk") || noun.eq_ignore_ascii_case("disc");
    is_noun && !label.is_empty() && label.chars().all(is_word_char)
}

fn moves_in(line: &str, pegs: &PegWords) -> Vec<Written> {
    let found = tokens(line, pegs);
    let tokens = &found.all;
    let phrases = phrases_in(tokens);
    let mut moves = Vec::new();
    let mut previous_end = 0;
    for (index, phrase) in phrases.iter().enumerate() {
        let Range { start, end } = phrase.span;
        let before = &tokens[previous_end..start];
        let after = if index + 1 == phrases.len() { &tokens[end..] } else { &[] };
        previous_end = end;

        let mut written =
            Written::new(phrase.source.cloned(), phrase.target.clone(), found.ends[end - 1]);
        written.numbers = before.iter().filter_map(number_in).collect();
        written.disk = disk_before(before).or_else(|| disk_after(after));
        if tokens[start] != From {
            take_number_for_disk(&mut written);
        }
        if index > 0 && before.contains(&Or) {
            written.flaw = Some(Flaw::Alternative);
        }
        let own_words = if index == 0 { last_clause(before) } else { before };
        written.is_prose = is_prose(own_words, after, phrases.len());
        if written.source.is_some() || written.named_disk().is_some() {
            moves.push(written);
        }
    }
    let uses_every_to = tokens.iter().filter(|&token| *token == To).count() == moves.len();
    for written in &mut moves {
        written.uses_every_to = uses_every_to;
    }
    moves
}

/// Returns the phrases that are moves.
///
/// It leaves out a phrase that moves several disks (`2 disks from A to B`), follows a refusal
/// (`cannot move A to B`), or is a later link of a chain (`A -> B -> C`).
fn phrases_in(tokens: &[Token]) -> Vec<Phrase<'_>> {
    let mut phrases = Vec::new();
    let mut clause_has_several = false;
    let mut sentence_has_refusal = false;
    let mut next_start = 0;
    for (at, token) in tokens.iter().enumerate() {
        if at >= next_start
            && let Some(phrase) = phrase_at(tokens, at)
        {
            next_start = phrase.span.end;
            let is_chained = matches!(tokens[..at], [.., Token::Name(_), To]);
            if !clause_has_several && !sentence_has_refusal && !is_chained {
                phrases.push(phrase);
            }
        }
        match token {
            Several => clause_has_several = true,
            Refusal => sentence_has_refusal = true,
            Colon => clause_has_several = false,
            Stop => (clause_has_several, sentence_has_refusal) = (false, false),
            _ => {}
        }
    }
    phrases
}

fn phrase_at(tokens: &[Token], at: usize) -> Option<Phrase<'_>> {
    use Token::Name as Peg;
    let (source, target, rest) = match &tokens[at..] {
        [To, Peg(target), From, Peg(source), rest @ ..] => (Some(source), target, rest),
        [From, Peg(source), To, Peg(target), rest @ ..]
        | [Peg(source), To, Peg(target), rest @ ..]
            if !matches!(rest, [To, Peg(_), ..]) =>
        {
            (Some(source), target, rest)
        }
        [To, Peg(target), rest @ ..]
        | [Other | Colon, To, Peg(target), rest @ ..]
        | [Other, Colon, To, Peg(target), rest @ ..]
            if matches!(tokens[..at], [.., Disk(_)]) && rest.first() != Some(&From) =>
        {
            (None, target, rest)
        }
        _ => return None,
    };
    Some(Phrase { source, target, span: at..tokens.len() - rest.len() })
}

fn number_in(token: &Token) -> Option<u64> {
    match token {
        Token::Name(name) => number(name),
        Token::Number(value) => Some(*value),
        _ => None,
    }
}

/// The last disk that the sentence names `before` a move.
fn disk_before(before: &[Token]) -> Option<Label> {
    match before.iter().rfind(|token| matches!(token, Disk(_) | Stop))? {
        Disk(label) => Some(*label),
        _ => None,
    }
}

/// The disk that is named right `after` a move, as in `A to C (disk 1)`.
fn disk_after(after: &[Token]) -> Option<Label> {
    let after = after.strip_prefix(&[Colon]).unwrap_or(after);
    match after {
        [Disk(label)] | [Disk(label), Stop] if *label != Label::Unnamed => Some(*label),
        _ => None,
    }
}

/// Takes a move's source for its disk, if it is a number and the destination is a word, as in
/// `Move 1 to C`.
fn take_number_for_disk(written: &mut Written) {
    let Some(value) = written.source.as_deref().and_then(number) else { return };
    if written.target.is_word() && written.named_disk().is_none() {
        written.disk = Some(Label::number(value));
        written.source = None;
    }
}

fn last_clause(tokens: &[Token]) -> &[Token] {
    tokens.rsplit(|token| matches!(token, Stop | Colon)).next().unwrap_or(tokens)
}

fn is_prose(before: &[Token], after: &[Token], moves_in_line: usize) -> bool {
    let around = || before.iter().chain(after);
    let has_stray_peg = moves_in_line > 1 && after.iter().any(|it| matches!(it, Token::Name(_)));
    let has_loose_end = has_stray_peg || around().any(|token| matches!(token, From | To));
    let words = around().filter(|token| matches!(token, Or | Other | Several | Refusal)).count();
    has_loose_end || words > MOST_WORDS
}
