//! The doubts about lines that are worded unlike the rest of the list.
//!
//! A heading, a debug line or a closing line can read as a move. So a verdict that depends on such
//! lines is in doubt.

use super::Doubts;
use super::word_set::{WordSet, peg_words, word_set};
use crate::check::lists::List;
use crate::check::meaning::Meaning;
use crate::check::meaning::pegs::NamesUsed;
use crate::check::meaning::replay::Replay;
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::written::Written;
use crate::check::referee;

/// The most wordings that are each tried as a suspect. A program has no more, while a person may
/// have one for each line.
const MOST_WORDINGS: usize = 4;

/// The different wordings in a list, and which of them each move has.
struct MovesByWording {
    /// The wordings, in the order in which they come. After one more than [`MOST_WORDINGS`], no
    /// more are kept.
    kept: Vec<WordSet>,
    /// For each move, the index of its wording in `kept`, if it is there.
    of_moves: Vec<Option<u8>>,
}

impl Doubts<'_> {
    /// Doubts a last line with a word that no line before it has, as in `Tower moved from A to C`,
    /// if those lines are worded alike.
    pub(super) fn its_last_line_is_odd(&self) -> Option<Doubt> {
        let [first, .., previous, last] = self.moves else { return None };
        if self.is_numbered() {
            return None;
        }
        let pegs = peg_words(self.meaning, self.task);
        let wording_of = |written| word_set(self.reading.line_of(written).text, &pegs);
        let last_wording = wording_of(last);
        // Most lists end as they go on, which is quick to see.
        if last_wording == wording_of(previous) {
            return None;
        }
        let others = &self.moves[..self.moves.len() - 1];
        let mut earlier = self.wordings_of(&others[1..]).kept;
        let is_uniform = earlier.len() <= 2;
        earlier.push(wording_of(first));
        let is_new = |word| earlier.iter().all(|wording| !wording.contains(word));
        let has_new_word = last_wording.iter().any(|word| word.is_word() && is_new(word));
        if !is_uniform || !has_new_word || !Replay::of(others, self.task)?.is_legal() {
            return None;
        }
        Some(self.odd_wording(last, others.iter()))
    }

    /// Doubts a list that gets further without all the lines in one of its wordings.
    pub(super) fn a_wording_may_be_no_move(&self) -> Option<Doubt> {
        let MovesByWording { kept, of_moves } = self.wordings_of(self.moves);
        // Among a person's many wordings, only the first is tried, since it may be a heading's.
        let suspects = if kept.len() <= MOST_WORDINGS { kept.len() as u8 } else { 1 };
        let with_wordings = self.moves.iter().zip(&of_moves);
        for suspect in (0..suspects).map(Some) {
            let (first_odd, _) = with_wordings.clone().find(|(_, wording)| **wording == suspect)?;
            let others = with_wordings.clone().filter(|(_, wording)| **wording != suspect);
            let other_moves = others.map(|(written, _)| written);
            if self.may_do_better(other_moves.clone()) {
                return Some(self.odd_wording(first_odd, other_moves));
            }
        }
        None
    }

    /// Whether the `rest` of the list's moves, by themselves, may pass or fail later than the list
    /// does.
    fn may_do_better<'r>(&self, rest: impl Iterator<Item = &'r Written> + Clone) -> bool {
        let Some(replay) = Replay::of(rest.clone(), self.task) else {
            // Under `From A to C`, moves between X, Y and Z would be taken for wrong letters.
            let names = NamesUsed::from_iter(rest.clone().flat_map(Written::pegs).cloned());
            let is_most_of_list = 2 * rest.count() > self.moves.len();
            let has_own_names = names.len() < self.meaning.names.len();
            return is_most_of_list && has_own_names && names.len() <= self.task.start.pegs().get();
        };
        let fails_later = !replay.is_legal() && replay.moves as u64 > self.outcome.moves;
        // The smallest disk's moves are legal by themselves, but lead nowhere.
        let may_pass_later = self.is_head() && replay.is_legal() && replay.largest > 1;
        replay.passes() || fails_later || may_pass_later
    }

    fn wordings_of(&self, moves: List) -> MovesByWording {
        let pegs = peg_words(self.meaning, self.task);
        let mut kept = Vec::new();
        let mut of_moves = Vec::new();
        for of_a_line in moves.chunk_by(|one, next| one.line == next.line) {
            let wording = word_set(self.reading.line_of(&of_a_line[0]).text, &pegs);
            let mut index = kept.iter().position(|known| *known == wording);
            if index.is_none() && kept.len() <= MOST_WORDINGS {
                index = Some(kept.len());
                kept.push(wording);
            }
            of_moves.extend(of_a_line.iter().map(|_| index.map(|index| index as u8)));
        }
        MovesByWording { kept, of_moves }
    }

    fn odd_wording<'r>(
        &self,
        odd: &Written,
        rest: impl Iterator<Item = &'r Written> + Clone,
    ) -> Doubt {
        let play = |meaning| referee::play(rest.clone(), self.reading, &meaning, self.task).ok();
        let without = Meaning::of(rest.clone(), self.task).and_then(play).map(Box::new);
        Doubt { cause: Cause::OddWording, quote: self.reading.quote(odd), without }
    }
}
