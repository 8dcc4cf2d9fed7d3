//! Goes through one line, phrase by phrase, and puts its moves together.

use std::mem;

use super::phrases::{Cursor, PegPhrase};
use super::said::Said;
use crate::check::Task;
use crate::check::tokens::Token;
use crate::check::unreadable::Cause;
use crate::check::vocabulary::Meaning;
use crate::check::written::{Destination, DiskName};

/// "Move … on top of" has two, and a description of the pegs mostly more.
const MOST_WORDS_BEFORE_A_DISK_BELOW: usize = 3;

pub enum Heard<'a> {
    Move(Said<'a>),
    Broken(Cause, usize),
}

pub struct Reader<'a, 'f> {
    cursor: Cursor<'a>,
    clause: Clause<'a>,
    /// The last move, whose tone depends on what follows it.
    held: Option<Said<'a>>,
    has_had_a_move: bool,
    /// Whether some words and a colon have come since the last move.
    has_introduction: bool,
    /// Whether a bracket or a table's next cell has opened since the last move.
    is_in_an_aside: bool,
    heard: &'f mut dyn FnMut(Heard<'a>),
}

/// What the sentence has said since its last move.
#[derive(Default)]
struct Clause<'a> {
    disk: Option<DiskName>,
    /// How many other words came before a disk, if one was spoken of.
    words_before_disk: Option<usize>,
    has_two_disks: bool,
    from: Option<PegPhrase<'a>>,
    says_from: bool,
    says_move: bool,
    says_put: bool,
    is_about_several: bool,
    is_remark: bool,
    other_words: usize,
}

impl<'a, 'f> Reader<'a, 'f> {
    pub fn read(line: &'a str, task: &'a Task, heard: &'f mut dyn FnMut(Heard<'a>)) {
        let mut reader = Self {
            cursor: Cursor::new(line, task),
            clause: Clause::default(),
            held: None,
            has_had_a_move: false,
            has_introduction: false,
            is_in_an_aside: false,
            heard,
        };
        while !reader.cursor.is_at_end() {
            reader.read_phrase();
        }
        let ends_in_colon = reader.held.as_ref().is_some_and(|held| held.ends_in_colon);
        reader.release(ends_in_colon);
    }

    fn read_phrase(&mut self) {
        if let Some(held) = &mut self.held {
            held.ends_in_colon = false;
        }
        if self.cursor.step_number() {
            return;
        }
        if let Some(disk) = self.cursor.disk() {
            self.note_disk(disk);
        } else if let Some(number) = self.cursor.number_before_from() {
            self.clause.disk.get_or_insert(DiskName::NumberStepOrCount(number));
        } else if self.cursor.is_about_the_task() {
            self.clause.is_about_several = true;
        } else if let Some(peg) = self.cursor.peg() {
            // In "from A [3] to C" the brackets are what the peg holds.
            if peg.is_bracketed && self.clause.says_from {
                self.clause.from = None;
            } else {
                self.read_links(peg);
            }
        } else {
            self.read_word();
        }
    }

    fn note_disk(&mut self, disk: Option<DiskName>) {
        let clause = &mut self.clause;
        // In "disk 1 (the smallest)", the number says more.
        let is_the_same_disk =
            clause.disk.is_some() && clause.words_before_disk == Some(clause.other_words);
        if let (Some(DiskName::Size(size)), Some(DiskName::Number(number)))
        | (Some(DiskName::Number(number)), Some(DiskName::Size(size))) = (clause.disk, disk)
        {
            clause.has_two_disks = is_the_same_disk && size != number;
        }
        if matches!(disk, Some(DiskName::Number(_))) {
            clause.disk = disk;
            clause.is_about_several = false;
        } else if !is_the_same_disk {
            clause.disk = disk;
        }
        clause.words_before_disk = Some(clause.other_words);
        clause.is_about_several |= self.cursor.and_another_disk();
    }

    /// Reads `to B` after `A`, and so on along a chain.
    fn read_links(&mut self, mut from: PegPhrase<'a>) {
        let mut is_chain = false;
        while let Some((is_arrow, to)) = self.cursor.link(from) {
            is_chain |= is_arrow && self.cursor.token == Some(Token::Arrow);
            // A chain of numbers is what a peg holds.
            let is_a_stack = is_chain && to.digit().is_some();
            if from.is_like(to) && !is_a_stack {
                self.hold(Some(from), Destination::Peg(to));
            } else if !from.is_like(to) && !is_arrow && !self.clause.says_from {
                // "Move 1 to C"
                self.clause.disk = self.clause.disk.or(from.digit().map(DiskName::Number));
                self.hold(None, Destination::Peg(to));
            }
            from = to;
        }
    }

    fn read_word(&mut self) {
        let follows_number = self.cursor.follows_number;
        let (token, meaning) = self.cursor.take_word();
        match meaning {
            Some(Meaning::From) => self.read_source(),
            Some(Meaning::To) => self.read_destination(),
            Some(Meaning::On) => self.read_what_lies_below(),
            Some(Meaning::Several) => {
                self.clause.is_about_several = true;
                self.clause.disk = None;
            }
            Some(Meaning::Put) => self.clause.says_put = true,
            Some(Meaning::Disk) => self.clause.words_before_disk = Some(self.clause.other_words),
            Some(Meaning::Remark) => {
                self.clause.is_remark = true;
                self.count_word();
            }
            Some(_) => {}
            None => self.read_other(token, follows_number),
        }
    }

    fn read_other(&mut self, token: Token, follows_number: bool) {
        match token {
            Token::Arrow => self.read_destination(),
            Token::Word(word) => {
                self.clause.says_move |= word.eq_ignore_ascii_case("move");
                self.count_word();
            }
            Token::Sign(':') => self.read_colon(follows_number),
            Token::Sign(sign @ ('.' | ';' | '!' | '?')) => {
                self.release(sign == '?');
                self.clause = Clause::default();
            }
            // What a peg holds could be taken for its name.
            Token::Sign('[') => self.clause.from = None,
            Token::Sign('(' | '|') => self.is_in_an_aside = self.has_had_a_move,
            Token::Sign(')') => self.is_in_an_aside = false,
            _ => {}
        }
    }

    fn count_word(&mut self) {
        self.clause.other_words += 1;
        if let Some(held) = &mut self.held {
            held.words_after += usize::from(!held.introduces && !self.is_in_an_aside);
        }
    }

    fn read_colon(&mut self, follows_number: bool) {
        let clause = &mut self.clause;
        self.has_introduction |=
            clause.is_about_several || clause.other_words > 0 && !follows_number;
        clause.is_about_several = false;
        clause.is_remark = false;
        clause.other_words = 0;
        clause.words_before_disk = clause.words_before_disk.map(|_| 0);
        if let Some(held) = &mut self.held {
            // In `1: A to C 2: A to B` the colon belongs to the next step's number.
            held.introduces |= !follows_number;
            held.ends_in_colon = true;
        }
    }

    fn read_source(&mut self) {
        self.clause.says_from = true;
        self.clause.from = self.cursor.peg();
        if let Some(from) = self.clause.from {
            self.read_links(from);
        }
    }

    /// Reads what follows "to", where no peg came just before.
    fn read_destination(&mut self) {
        let Some(to) = self.cursor.destination(self.clause.from) else {
            if let Some(below) = self.cursor.peek_disk() {
                self.hold_on_disk(below);
            }
            return;
        };
        match self.clause.from.or_else(|| self.cursor.source()) {
            Some(from) if from.is_like(to) => self.hold(Some(from), Destination::Peg(to)),
            None if !self.clause.says_from && !to.is_bracketed => {
                self.hold(None, Destination::Peg(to));
            }
            _ => {}
        }
    }

    /// "On" leads to a destination only after "from" or "put", and else to the disk below.
    fn read_what_lies_below(&mut self) {
        if let Some(below) = self.cursor.disk() {
            let peg_follows = self.clause.says_put && self.cursor.is_at(Meaning::On);
            if !peg_follows {
                self.hold_on_disk(below);
            }
        } else if self.clause.says_put || self.clause.from.is_some() {
            self.read_destination();
        }
    }

    /// Only in a plain order at the start of a line: elsewhere such words describe a position.
    fn hold_on_disk(&mut self, below: Option<DiskName>) {
        let clause = &self.clause;
        let is_an_order = (clause.says_move || clause.says_put) && !clause.is_remark;
        let is_short = clause.other_words <= MOST_WORDS_BEFORE_A_DISK_BELOW;
        let is_whole = clause.disk.is_some() && !clause.says_from && !self.has_had_a_move;
        if let Some(below) = below.filter(|_| is_an_order && is_short && is_whole) {
            self.hold(None, Destination::OnDisk(below));
        }
    }

    fn hold(&mut self, from: Option<PegPhrase<'a>>, to: Destination<PegPhrase<'a>, DiskName>) {
        if self.clause.is_about_several {
            return;
        }
        let to_at = if let Destination::Peg(peg) = to { peg.at } else { self.cursor.at };
        let at = from.map_or(to_at, |from| from.at.min(to_at));
        if from.is_none() && self.clause.disk.is_none() {
            let is_about_a_disk = self.clause.words_before_disk.is_some();
            if is_about_a_disk && self.clause.says_move && !self.clause.is_remark {
                (self.heard)(Heard::Broken(Cause::WhichDisk, at));
            }
            return;
        }
        // "From A to C: A to B, …"
        let was_a_title = self.held.as_ref().is_some_and(|it| it.introduces && it.disk.is_none());
        self.release(was_a_title);

        let clause = mem::take(&mut self.clause);
        if clause.has_two_disks {
            (self.heard)(Heard::Broken(Cause::TwoDisks, at));
        }
        let disk = clause.disk.or_else(|| self.cursor.disk_as_afterthought());
        let is_a_reason = self.is_in_an_aside && clause.other_words > 1;
        self.held = Some(Said {
            disk,
            from,
            to,
            at,
            words_before: clause.other_words,
            words_after: 0,
            is_about_the_disk: clause.words_before_disk == Some(0) && !clause.says_put,
            is_remark: clause.is_remark || is_a_reason,
            is_introduced: mem::take(&mut self.has_introduction),
            introduces: false,
            ends_in_colon: false,
            is_title: false,
        });
        self.has_had_a_move = true;
        if self.cursor.closes_prompt() {
            self.release(disk.is_none());
        }
    }

    fn release(&mut self, is_title: bool) {
        if let Some(held) = self.held.take() {
            (self.heard)(Heard::Move(Said { is_title, ..held }));
        }
    }
}
