//! Records which lines of a text its list stands on.

/// The lines that a list covers, and the other text around and inside it. Lines must be added in
/// order.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    /// The line of the first move. This and `last`, the line of the last move, are 0 until there is
    /// a move.
    pub first: u64,
    pub last: u64,
    /// The number of lines between moves that have text but no move.
    pub skipped: u64,
    /// The line of the move that the first skipped line follows.
    pub first_skipped_after: u64,
    /// The number of lines of text since the last move.
    pub trailing: u64,
    /// Whether there is other text that is not between two moves.
    pub has_text_outside: bool,
}

impl Coverage {
    pub fn add_move(&mut self, line: u64) {
        if self.first == 0 {
            self.first = line;
        }
        if self.skipped == 0 {
            self.first_skipped_after = self.last;
        }
        self.skipped += self.trailing;
        self.trailing = 0;
        self.last = line;
    }

    pub fn add_other_text(&mut self) {
        if self.first == 0 {
            self.has_text_outside = true;
        } else {
            self.trailing += 1;
        }
    }

    /// Whether the text holds more than the list.
    pub fn is_partial(&self) -> bool {
        self.has_text_outside || self.trailing > 0 || self.skipped > 0
    }
}
