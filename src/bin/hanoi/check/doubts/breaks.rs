//! Finds a move that a line end breaks in two, as where a paragraph was wrapped.
//!
//! `A to B, A to` and `C, B to C` have two moves apart, and three together.

use super::Doubts;
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::has_text;
use crate::check::read::line::{Line, Notation};
use crate::check::read::peg_words::PegWords;
use crate::check::read::sentences;

/// The signs that open each line of a quotation, and are no arrow there.
const QUOTATION_SIGNS: [char; 2] = ['>', ' '];

impl Doubts<'_> {
    /// Doubts two lines, in or beside the list, that have more moves together than apart.
    pub(super) fn a_move_is_broken_in_two(&self) -> Option<Doubt> {
        let lines = &self.reading.lines;
        let start = self.first.line.saturating_sub(1);
        let around = &lines[start..lines.len().min(self.last.line + 3)];
        if !around.iter().any(|line| line.notation.is_some_and(Notation::is_worded)) {
            return None;
        }
        let given = PegWords::given_in(self.task);
        let is_broken = |two: &&[Line]| have_more_together(&two[0], &two[1], &given);
        let broken = &around.windows(2).find(is_broken)?[0];
        Some(Doubt::new(Cause::SplitMove, broken.quote(u32::MAX)))
    }
}

fn have_more_together(line: &Line, next: &Line, given: &PegWords) -> bool {
    // Most lines end with their move, or have no "to" to spare. They need not be read again.
    let has_spare_to = !line.uses_every_to || !next.uses_every_to;
    if !has_spare_to || !has_text(line.after_moves()) || next.is_blank() {
        return false;
    }
    let halves = [line, next].map(|it| it.text.trim_start_matches(QUOTATION_SIGNS));
    let together = sentences::read(&halves.join(" "), given).len();
    let alone = |line: &Line, half| match line.notation {
        Some(Notation::Sentence) => line.moves,
        _ => sentences::read(half, given).len(),
    };
    together > 0 && together > alone(line, halves[0]) + alone(next, halves[1])
}

/// Whether a line's `text` may have half of a move, since it has more moves between two pegs.
///
/// A long text needs this, because its lines are read one by one.
pub fn may_have_half_a_move(text: &str, given: &PegWords) -> bool {
    let text = text.trim_start_matches(QUOTATION_SIGNS);
    let between_pegs = sentences::read(&format!("A {text} A"), given).len();
    between_pegs > sentences::read(text, given).len()
}
