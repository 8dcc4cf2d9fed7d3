//! English sentences: `Move disk 1 from rod A to rod C.`, `3. A -> C, A -> B` and
//! `Move the small disk to the right pole`.

mod phrases;

use super::{Context, Evidence, Found, Notation, template};
use crate::check::Task;
use crate::check::tokens::Token;
use crate::check::vocabulary::{Meaning, meaning};
use crate::check::written::{DiskName, Family, Tone, Written};
use crate::text::format::Format;
use phrases::{Cursor, PegPhrase};

/// How many other words make a sentence prose, where it names no disk and where it does.
const PROSE_WORDS: [usize; 2] = [3, 5];

pub fn notations<'a>(context: &Context<'a, '_>) -> Vec<Box<dyn Notation + 'a>> {
    let task = context.task;
    // If a peg is called "to", say, only our own wording is certain.
    let is_keyword = |name: &String| {
        matches!(meaning(name), Some(Meaning::From | Meaning::To | Meaning::Disk))
            || name.eq_ignore_ascii_case("move")
    };
    match task.names.all().iter().any(is_keyword) {
        true => vec![Box::new(template::Matcher::loose(&Format::Text.template(false), task))],
        false => vec![Box::new(Sentences(task))],
    }
}

pub struct Sentences<'a>(pub &'a Task);

impl Notation for Sentences<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let is_heading = line.trim_start().starts_with("##");
        let cursor = Cursor::new(line, self.0);
        let mut reader = Reader {
            cursor,
            clause: Clause::default(),
            held: None,
            is_heading,
            has_label: false,
            found,
        };
        while !reader.cursor.is_at_end() {
            reader.read_phrase();
        }
        reader.release(reader.held.as_ref().is_some_and(|held| held.ends_in_colon));
    }

    fn evidence(&self) -> Evidence {
        Evidence::Words
    }
}

struct Reader<'a, 'f> {
    cursor: Cursor<'a>,
    clause: Clause<'a>,
    held: Option<Held<'a>>,
    is_heading: bool,
    /// Whether the line starts as "3 disks:" does, which may begin a list.
    has_label: bool,
    found: &'f mut dyn FnMut(Found),
}

/// What the sentence has said since its last move.
#[derive(Default)]
struct Clause<'a> {
    disk: Option<DiskName>,
    /// How many other words came before the disk.
    disk_after: usize,
    from: Option<PegPhrase<'a>>,
    says_from: bool,
    says_put: bool,
    is_about_several: bool,
    other_words: usize,
}

/// A move whose tone depends on what follows it.
struct Held<'a> {
    disk: Option<DiskName>,
    from: Option<PegPhrase<'a>>,
    to: PegPhrase<'a>,
    other_words: usize,
    /// Whether a colon follows it, and whether nothing follows that.
    introduces: bool,
    ends_in_colon: bool,
}

impl<'a> Reader<'a, '_> {
    fn read_phrase(&mut self) {
        if let Some(held) = &mut self.held {
            held.ends_in_colon = false;
        }
        if self.cursor.step_number() {
            return;
        }
        if let Some(disk) = self.cursor.disk() {
            return self.note_disk(disk);
        }
        if let Some(disk) = self.cursor.number_before_from() {
            self.clause.disk = self.clause.disk.or(Some(DiskName::NumberStepOrCount(disk)));
        } else if self.cursor.is_about_the_task() {
            self.clause.is_about_several = true;
        } else if let Some(peg) = self.cursor.peg() {
            // In "from A [3] to C" the brackets are what the peg holds.
            match peg.is_bracketed && self.clause.says_from {
                true => self.clause.from = None,
                false => self.read_links(peg),
            }
        } else {
            self.read_word();
        }
    }

    fn note_disk(&mut self, disk: Option<DiskName>) {
        let clause = &mut self.clause;
        // In "disk 1 (the smallest)", the number says more.
        let is_aside = clause.disk.is_some() && clause.disk_after == clause.other_words;
        if matches!(disk, Some(DiskName::Number(_))) {
            (clause.disk, clause.is_about_several) = (disk, false);
        } else if !is_aside {
            clause.disk = disk;
        }
        clause.disk_after = clause.other_words;
        clause.is_about_several |= self.cursor.and_another_disk();
    }

    /// Reads `to B` after `A`, and so on along a chain.
    fn read_links(&mut self, mut from: PegPhrase<'a>) {
        let mut is_chain = false;
        while let Some((is_arrow, to)) = self.cursor.link(from) {
            is_chain |= is_arrow && self.cursor.token == Some(Token::Arrow);
            if !from.is_like(to) && !is_arrow && !self.clause.says_from {
                // "Move 1 to C"
                let disk = self.clause.disk.or(from.digit().map(DiskName::Number));
                self.hold(disk, None, to);
            } else if from.is_like(to) && !(is_chain && to.digit().is_some()) {
                // A chain of numbers is what a peg holds.
                self.hold(self.clause.disk, Some(from), to);
            }
            from = to;
        }
    }

    fn read_word(&mut self) {
        let (token, meaning, follows_number) = self.cursor.take_word();
        let clause = &mut self.clause;
        match (token, meaning) {
            (_, Some(Meaning::From)) => {
                clause.says_from = true;
                clause.from = self.cursor.peg();
                if let Some(from) = clause.from {
                    self.read_links(from);
                }
            }
            (Token::Arrow, _) | (_, Some(Meaning::To)) => self.read_destination(),
            (_, Some(Meaning::On)) => {
                // The disk that another lands on is not the one that moves.
                let lands_on_disk = self.cursor.disk().is_some();
                if !lands_on_disk && (clause.says_put || clause.from.is_some()) {
                    self.read_destination();
                }
            }
            (_, Some(Meaning::Several)) => (clause.is_about_several, clause.disk) = (true, None),
            (Token::Sign(':'), _) => {
                self.has_label |= clause.is_about_several && self.held.is_none();
                (clause.is_about_several, clause.other_words, clause.disk_after) = (false, 0, 0);
                // In `1: A to C 2: A to B` the colon belongs to the next step's number.
                if let Some(held) = &mut self.held {
                    held.introduces |= !follows_number;
                    held.ends_in_colon = true;
                }
            }
            (Token::Sign(sign @ ('.' | ';' | '!' | '?')), _) => {
                self.release(sign == '?');
                self.clause = Clause::default();
            }
            // What a peg holds could be taken for its name.
            (Token::Sign('['), _) => clause.from = None,
            (Token::Word(_), _) => {
                clause.says_put |= meaning == Some(Meaning::Put);
                let is_other = meaning.is_none();
                clause.other_words += usize::from(is_other);
                if let Some(held) = self.held.as_mut().filter(|held| held.disk.is_none()) {
                    held.other_words += usize::from(is_other && !held.introduces);
                }
            }
            _ => {}
        }
    }

    /// Reads a peg after "to", where none came just before.
    fn read_destination(&mut self) {
        let Some(to) = self.cursor.destination(self.clause.from) else { return };
        match self.clause.from.or_else(|| self.cursor.source()) {
            Some(from) if from.is_like(to) => self.hold(self.clause.disk, Some(from), to),
            None if !self.clause.says_from && !to.is_bracketed => {
                self.hold(self.clause.disk, None, to);
            }
            _ => {}
        }
    }

    fn hold(&mut self, disk: Option<DiskName>, from: Option<PegPhrase<'a>>, to: PegPhrase<'a>) {
        if self.clause.is_about_several || from.is_none() && disk.is_none() {
            return;
        }
        self.release(self.held.as_ref().is_some_and(|held| held.introduces && held.disk.is_none()));
        let disk = disk.or_else(|| self.cursor.disk_as_afterthought());
        let other_words = std::mem::take(&mut self.clause).other_words;
        let (introduces, ends_in_colon) = (false, false);
        self.held = Some(Held { disk, from, to, other_words, introduces, ends_in_colon });
        if self.cursor.closes_prompt() {
            self.release(disk.is_none());
        }
    }

    /// Reports the held move once for each way in which it names both pegs.
    fn release(&mut self, is_title: bool) {
        let Some(Held { disk, from, to, other_words, ends_in_colon, .. }) = self.held.take() else {
            return;
        };
        if std::mem::take(&mut self.has_label) {
            (self.found)(Found::Header);
        }
        let is_bare = from.is_some_and(|from| from.at == 0) && other_words == 0;
        let tone = match other_words >= PROSE_WORDS[usize::from(disk.is_some())] {
            _ if is_title && is_bare && ends_in_colon => Tone::Label,
            _ if is_title || self.is_heading => Tone::Title,
            true => Tone::Prose,
            false => Tone::Plain,
        };
        let at = from.map_or(to.at, |from| from.at.min(to.at));
        for family in [Family::Any, Family::Letter, Family::Word, Family::Digit] {
            if let (Some(to), None | Some(Some(_))) =
                (to.name(family), from.map(|f| f.name(family)))
            {
                let from = from.and_then(|from| from.name(family));
                (self.found)(Found::Move(Written { disk, from, to, family, tone, at }));
            }
        }
    }
}

#[test]
fn sentences_name_two_pegs_or_a_disk_and_its_destination() {
    super::assert_read(
        notations,
        &[
            ("3. Move **disc #2** from rod 'A' to rod C, then B -> A (ring 1)", "2AC 1BA"),
            ("Take disk 1 from A and put it on top of disk 2 on B", "1AB"),
            ("From: 1, To: 3. To C from A: disk 2", "13 2AC"),
            ("from the left pole (A) to the right pole (C)", "AC leftright"),
            (
                "Move the middle disk to the middle. Put the second largest ring on B",
                "2>middle 2>B",
            ),
            ("Move the next smallest disk from A to B. Move 1 to C", "AB 1>C"),
            ("Step 2 from A to C; 2 from A to C; move 1 disks from A to C", "AC 2AC AC"),
        ],
    );
}

#[test]
fn other_sentences_are_no_moves() {
    let texts = [
        "Move 2 disks from A to B",
        "Move disk 1 and disk 2 from A to B",
        "Move the tower from A to C",
        "Move disk n from A to C",
        "Goal: A to C",
        "Any height from 1 to 20",
        "Move disk 1 to a free peg",
        "Disk 3 is on peg C",
        "rod 0: 1->2->3->end",
        "print(f'Move disk 1 from {source} to {target}')",
        "lift disk 1 from [3, 2, 1] to [2]",
    ];
    super::assert_read(notations, &texts.map(|text| (text, "")));
}
