//! Finds a move that was not read, by how its line ends.
//!
//! A first move may stand behind a prompt, as in `Disks (1 to 9): 0 2`. Or a move may name a peg
//! that is not a known word, as `orig -> aux` does. The other moves would then be judged alone.

use super::{Doubts, at_line, word_set};
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::learned::words;
use crate::check::read::line::Line;
use crate::check::read::own::is_own_header;
use crate::check::read::peg_words::PegWords;
use crate::check::read::tokens::{Token, tokens};
use crate::check::read::written::Name;

impl Doubts<'_> {
    /// Doubts a line just before the list, or inside it, that ends with words like those of the
    /// last move's line.
    pub(super) fn another_line_ends_like_a_move(&self) -> Option<Doubt> {
        let inside = self.lines_inside().iter().filter(|line| line.is_unread());
        let mut others = self.line_before().into_iter().chain(inside).peekable();
        // Most lists stand alone, which spares cutting a line into words.
        others.peek()?;

        let pegs = word_set::peg_words(self.meaning, self.task);
        let words_of =
            |line: &Line| Vec::from_iter(words(line.text, &pegs).map(|(word, _)| Name::new(word)));
        let last_line = words_of(self.reading.line_of(self.last));
        let may_be_move = |line: &&Line| {
            let has_ending = self.ends_like(&words_of(line), &last_line);
            has_ending && !is_refusal_or_title(line.text) && !is_own_header(line.text)
        };
        at_line(Cause::MayBeMove, others.find(may_be_move)?)
    }

    /// Whether `words` end with the words of the `model`, apart from its numbers and some of its
    /// pegs.
    fn ends_like(&self, words: &[Name], model: &[Name]) -> bool {
        let Some(start) = words.len().checked_sub(model.len()) else { return false };
        let is_peg = |word: &Name| self.meaning.names.contains(word);
        let mut pegs_in_place = 0;
        for (word, wanted) in words[start..].iter().zip(model) {
            let are_numbers = word.is_number() && wanted.is_number();
            if is_peg(wanted) {
                pegs_in_place += usize::from(is_peg(word));
            } else if word != wanted && !are_numbers {
                return false;
            }
        }
        // Any two words would fit a line of nothing but pegs.
        let needed = if model.iter().all(is_peg) { 2 } else { 1 };
        pegs_in_place >= needed
    }
}

/// Whether `text` ends like `Invalid: A to C` or `Moving 3 disks from A to C`.
fn is_refusal_or_title(text: &str) -> bool {
    let tokens = tokens(text, &PegWords::default()).all;
    let last_sentence = tokens.rsplit(|token| *token == Token::Stop).next().unwrap_or_default();
    let moves_several = tokens.windows(2).any(|two| two == [Token::Several, Token::From]);
    moves_several || last_sentence.contains(&Token::Refusal)
}
