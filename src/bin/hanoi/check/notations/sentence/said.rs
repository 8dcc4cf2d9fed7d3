//! A move that a sentence has given, and what the words around it make of it.

use super::phrases::PegPhrase;
use crate::check::written::{Destination, DiskName, Family, Tone, Written};

/// How many other words make a sentence prose, where it names no disk and where it does.
const PROSE_WORDS: usize = 3;
const PROSE_WORDS_WITH_A_DISK: usize = 5;
/// "Finally, move"
const MOST_BARE_WORDS: usize = 2;

pub struct Said<'a> {
    pub disk: Option<DiskName>,
    pub from: Option<PegPhrase<'a>>,
    pub to: Destination<PegPhrase<'a>, DiskName>,
    pub at: usize,
    /// Words that are no part of the move: before its end, and after it outside brackets.
    pub words_before: usize,
    pub words_after: usize,
    /// Whether the sentence is about the disk: "Disk 3 goes", unlike "Move disk 3".
    pub is_about_the_disk: bool,
    pub is_remark: bool,
    pub is_introduced: bool,
    /// Whether a colon follows it, and whether nothing follows that.
    pub introduces: bool,
    pub ends_in_colon: bool,
    pub is_title: bool,
}

impl Said<'_> {
    pub fn tone(&self) -> Tone {
        let words = self.words_before + self.words_after;
        let is_wordy = match self.disk {
            Some(_) => self.words_before >= PROSE_WORDS_WITH_A_DISK,
            None => words >= PROSE_WORDS,
        };
        // "Disk 3 moves from A to C only once."
        let is_a_statement =
            self.is_about_the_disk && self.words_before > 0 && self.words_after > 1;
        if self.is_title {
            Tone::Title
        } else if self.is_remark || is_wordy || is_a_statement {
            Tone::Prose
        } else if words > MOST_BARE_WORDS {
            Tone::Plain
        } else {
            Tone::Bare
        }
    }

    /// Two bare pegs before a colon, which are a title only if no move came before.
    pub fn is_a_label(&self) -> bool {
        let is_bare = self.from.is_some() && self.at == 0 && self.words_before == 0;
        is_bare && self.ends_in_colon
    }

    /// The move, if it names its pegs in this family.
    pub fn written(&self, family: Family) -> Option<Written> {
        let from = match self.from {
            Some(peg) => Some(peg.name(family)?.into()),
            None => None,
        };
        let to = match self.to {
            Destination::Peg(peg) => Destination::Peg(peg.name(family)?.into()),
            Destination::OnDisk(disk) => Destination::OnDisk(disk),
        };
        let Self { disk, at, is_introduced, .. } = *self;
        Some(Written { disk, from, to, family, tone: self.tone(), is_introduced, at })
    }
}
