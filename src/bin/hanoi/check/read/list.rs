//! Follows `moves = [ … ]` through any number of lines.

use super::rows::{Fed, Tuples};
use super::tokens::{Token, Tokens};
use crate::check::marks::{Doubt, Mark, Scope};

/// Open square brackets; 0 outside a list.
pub type Depth = usize;

#[derive(Default)]
pub struct List {
    opening: Opening,
    depth: Depth,
    tuples: Tuples,
}

/// How much of `moves = [` has just been read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Opening {
    #[default]
    Nothing,
    Name,
    Equals,
}

impl List {
    /// The depth, if nothing else is left unfinished.
    #[inline]
    pub fn resting(&self) -> Option<Depth> {
        (self.opening == Opening::Nothing && !self.tuples.is_open()).then_some(self.depth)
    }

    /// Repeats a line that went from resting at `before` to resting at `after`, if it applies.
    #[inline]
    pub fn resume(&mut self, before: Depth, after: Depth) -> bool {
        let applies = self.resting() == Some(before);
        if applies {
            self.depth = after;
        }
        applies
    }

    /// Returns whether the line only continues a list, with neither a move's end nor other text.
    pub fn read(&mut self, mut tokens: Tokens, mark: &mut impl FnMut(Mark)) -> bool {
        if self.resting() == Some(0) && !tokens.rest().1.contains('=') {
            return false;
        }
        let (mut only_structure, mut has_move, mut garbled) = (self.depth > 0, false, None);
        while let Some((at, token)) = tokens.next() {
            if self.opens_with(token) {
                *self = Self { depth: 1, ..Self::default() };
                (only_structure, has_move, garbled) = (false, false, None);
                mark(Mark::OpenList);
                continue;
            }
            if self.depth == 0 {
                continue;
            }
            match token {
                Token::Comment | Token::Ellipsis => {
                    only_structure = false;
                    let ellipsis = match token {
                        Token::Comment => {
                            tokens.by_ref().filter(|found| found.1 == Token::Ellipsis).last()
                        }
                        _ => Some((at, token)),
                    };
                    ellipsis.into_iter().for_each(|(at, _)| mark(Mark::Ellipsis(Scope::List, at)));
                    continue;
                }
                Token::Sign('[') => self.depth += 1,
                Token::Sign(']') => self.depth -= 1,
                _ => {}
            }
            match self.tuples.feed((at, token), tokens.labels) {
                Fed::Structure => continue,
                Fed::Move(written) => {
                    has_move = true;
                    mark(Mark::Move(Scope::List, written));
                }
                Fed::Garbled => garbled = garbled.or(Some(at)),
                Fed::Stray => {}
            }
            only_structure = false;
        }
        if let (true, Some(at)) = (has_move, garbled) {
            mark(Mark::Doubt(Scope::List, Doubt::Garbled, at));
        }
        // A title "Moves" may be underlined with equals signs.
        if self.opening == Opening::Name {
            self.opening = Opening::Nothing;
        }
        only_structure
    }

    fn opens_with(&mut self, token: Token) -> bool {
        let opens = (self.opening, token) == (Opening::Equals, Token::Sign('['));
        self.opening = match (self.opening, token) {
            (_, Token::Word(word)) if word.eq_ignore_ascii_case("moves") => Opening::Name,
            (Opening::Name, Token::Sign('=')) => Opening::Equals,
            (so_far, Token::Sign('*')) => so_far,
            _ => Opening::Nothing,
        };
        opens
    }
}
