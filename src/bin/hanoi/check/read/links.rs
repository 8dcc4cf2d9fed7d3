//! Links: two pegs joined by "to" or an arrow, anywhere in a line.

use super::labels::Value;
use super::tokens::{Token, Tokens, is_one_of, is_peg_word};
use crate::check::marks::{Label, Notation, Written};

pub const DISK_WORDS: &[&str] = &["disk", "disc", "ring"];
const PLURALS: &[&str] = &["disks", "discs", "rings", "plates"];

/// What a token does in a sentence about moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// "to" or an arrow
    Joiner,
    From,
    Disk,
    Plural,
    Step,
    /// Changes nothing: Markdown marks, "the".
    Passed,
    PegWord,
    Value(Value),
    Sign(char),
}

/// Whether links depend on `word`, so that they cannot be read if it names a peg.
pub fn is_keyword(word: &str) -> bool {
    keyword(word).is_some()
}

fn keyword(word: &str) -> Option<Role> {
    const KEYWORDS: [(&[&str], Role); 5] = [
        (&["to", "rightarrow"], Role::Joiner),
        (&["from"], Role::From),
        (DISK_WORDS, Role::Disk),
        (PLURALS, Role::Plural),
        (&["step"], Role::Step),
    ];
    let found = KEYWORDS.iter().find(|(words, _)| is_one_of(word, words));
    found.map(|&(_, role)| role)
}

/// The last thing that mattered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Nothing,
    DiskWord,
    StepWord,
    Value(Value),
    /// A peg and a joiner.
    Joined(Label),
}

/// A link that what follows may still give a disk or show to be a title.
struct Held {
    link: Written,
    words_since: usize,
    /// After a colon or question mark: whether that makes it a title if another link follows.
    introduces: Option<bool>,
}

pub fn read(mut tokens: Tokens, mut found: impl FnMut(Written)) {
    let (mut after, mut after_number) = (After::Nothing, false);
    let (mut disk, mut plural) = (None, false);
    let mut held: Option<Held> = None;

    while let Some((at, role)) = next_role(&mut tokens, after) {
        if let Some(held) = &mut held {
            held.follow(role, after_number, &tokens);
        }
        after = match (after, role) {
            (_, Role::Passed) => continue,
            (After::Value(_) | After::Joined(_), Role::PegWord) => after,
            (After::DiskWord, Role::Value(Value { number: Some(number), .. })) => {
                match &mut held {
                    Some(held) if held.is_followed_by_its_disk(&tokens) => {
                        held.link.disk = Some(number)
                    }
                    _ => disk = Some(number),
                }
                After::Nothing
            }
            (After::StepWord, Role::Value(Value { number: Some(_), .. })) => After::Nothing,
            (After::Joined(from), Role::Value(Value { label: Some(to), .. })) => {
                if !plural && let Some(link) = Written::new(Notation::Link, disk, [from, to], at) {
                    let next = Held { link, words_since: 0, introduces: None };
                    if let Some(before) = held.replace(next) {
                        found(before.release(true));
                    }
                    disk = None;
                }
                // It may start another link, but is no disk even if "from" comes next.
                After::Value(Value { label: Some(to), number: None })
            }
            (_, Role::Value(value)) => After::Value(value),
            (After::Value(Value { label: Some(from), .. }), Role::Joiner) => After::Joined(from),
            (After::Value(value), Role::From) => {
                disk = disk.or(value.number);
                After::Nothing
            }
            (_, Role::Disk) => After::DiskWord,
            (_, Role::Step) => After::StepWord,
            (_, Role::Plural | Role::Sign(':' | '?')) => {
                plural = role == Role::Plural;
                After::Nothing
            }
            _ => After::Nothing,
        };
        after_number = matches!(role, Role::Value(Value { number: Some(_), .. }));
    }
    if let Some(last) = held {
        found(last.release(false));
    }
}

fn next_role(tokens: &mut Tokens, after: After) -> Option<(usize, Role)> {
    let (at, token) = tokens.next()?;
    let role = match token {
        Token::Word(word) => match tokens.labels.value(word) {
            Value { label: None, .. } if is_peg_word(word) => Role::PegWord,
            Value { label: None, .. } if is_one_of(word, &["the", "number"]) => Role::Passed,
            value => keyword(word).unwrap_or(Role::Value(value)),
        },
        Token::Arrow => Role::Joiner,
        Token::Comment | Token::Sign('*' | '_' | '~' | '$' | '\\') => Role::Passed,
        Token::Ellipsis => Role::Sign('…'),
        Token::Sign(sign) => bracketed(tokens, sign, after).map_or(Role::Sign(sign), Role::Value),
    };
    Some((at, role))
}

/// Takes a lone word in brackets, as in `from [A] to [C]`. After a peg it would be a remark.
fn bracketed(tokens: &mut Tokens, opener: char, after: After) -> Option<Value> {
    let closer = match (opener, after) {
        (_, After::Value(Value { label: Some(_), .. })) => return None,
        ('(', _) => ')',
        ('[', _) => ']',
        ('<', _) => '>',
        _ => return None,
    };
    let mut ahead = tokens.clone();
    let (Token::Word(word), true) = (ahead.next()?.1, ahead.next()?.1 == Token::Sign(closer))
    else {
        return None;
    };
    *tokens = ahead;
    let value = tokens.labels.value(word);
    // `(2) from A to B` numbers a step.
    Some(Value { number: value.number.filter(|_| after == After::DiskWord), ..value })
}

impl Held {
    fn follow(&mut self, role: Role, after_number: bool, rest: &Tokens) {
        match role {
            Role::Sign(sign @ (':' | '?')) if self.introduces.is_none() => {
                let ends_line = || rest.clone().all(|(_, token)| token == Token::Sign('*'));
                self.link.may_be_title = self.words_since == 0 || sign == '?' || ends_line();
                // In `1: A to C 2: A to B` the colon belongs to the next step's number.
                self.introduces = Some(!after_number);
            }
            Role::Sign(_) | Role::Passed | Role::PegWord => {}
            _ => self.words_since += 1,
        }
    }

    /// Whether the disk just named is this link's, as in `A -> C (disk 1)`, and not the next's.
    fn is_followed_by_its_disk(&self, rest: &Tokens) -> bool {
        let next = rest.clone().next().map(|(_, token)| token);
        let stands_alone = matches!(next, None | Some(Token::Sign(')' | ']' | ',' | ';' | '.')));
        self.link.disk.is_none()
            && self.words_since == 2
            && self.introduces.is_none()
            && stands_alone
    }

    fn release(self, link_follows: bool) -> Written {
        let introduces = link_follows && self.introduces == Some(true);
        let may_be_title = (self.link.may_be_title || introduces) && self.link.disk.is_none();
        Written { may_be_title, ..self.link }
    }
}
