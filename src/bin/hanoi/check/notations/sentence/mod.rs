//! English sentences: `Move disk 1 from rod A to rod C.`, `3. A -> C, A -> B` and
//! `Move the small disk to the right pole`.

mod phrases;
mod reader;
mod said;

use super::{Evidence, Found, Matcher, Notation};
use crate::check::Task;
use crate::check::tokens::Tokens;
use crate::check::vocabulary::{Meaning, is_stage_word, meaning};
use crate::check::written::{Destination, Family, Tone, Written};
use crate::text::format::Format;
use reader::{Heard, Reader};
use said::Said;

pub fn notation(task: &Task) -> Box<dyn Notation + '_> {
    let is_keyword = |name: &String| {
        matches!(meaning(name), Some(Meaning::From | Meaning::To | Meaning::Disk))
            || name.eq_ignore_ascii_case("move")
    };
    // If a peg is called "to", say, only our own wording is certain.
    if task.names.all().iter().any(is_keyword) {
        return Box::new(Matcher::loose(&Format::Text.template(false), task));
    }
    Box::new(Sentences { task, last: Vec::new(), last_indent: 0 })
}

struct Sentences<'a> {
    task: &'a Task,
    /// The last move, once for each family of pegs, and how far its line was indented.
    last: Vec<Written>,
    last_indent: usize,
}

impl Notation for Sentences<'_> {
    fn read(&mut self, line: &str, found: &mut dyn FnMut(Found)) {
        let task = self.task;
        Reader::read(line, task, &mut |heard| match heard {
            Heard::Move(said) => self.report(&said, line, found),
            Heard::Broken(cause, at) => found(Found::Broken(cause, at)),
        });
    }

    fn evidence(&self) -> Evidence {
        Evidence::Words
    }
}

impl Sentences<'_> {
    /// Reports the move once for each way in which it names its pegs.
    fn report(&mut self, said: &Said, line: &str, found: &mut dyn FnMut(Found)) {
        let indent = line.len() - line.trim_start().len();
        let mut moves = Vec::from_iter(Family::ALL.into_iter().filter_map(|it| said.written(it)));
        if matches!(said.to, Destination::OnDisk(_)) {
            moves.retain(|written| self.last.iter().any(|last| last.family == written.family));
        }
        if moves.is_empty() {
            return;
        }
        let tone = if is_heading(line) {
            Tone::Title
        } else if said.is_a_label() && !self.last.is_empty() {
            Tone::Bare
        } else if indent > self.last_indent && moves.iter().any(|it| self.is_the_last_again(it)) {
            Tone::Prose
        } else {
            said.tone()
        };
        for written in &mut moves {
            written.tone = tone;
            found(Found::Move(written.clone()));
        }
        self.last = moves;
        self.last_indent = indent;
    }

    /// A step is often spelled out again underneath.
    fn is_the_last_again(&self, written: &Written) -> bool {
        let is_the_same = |last: &Written| {
            let same_source = last.from == written.from || last.from.is_none();
            last.tone.is_plain()
                && last.to == written.to
                && same_source
                && last.disk == written.disk
        };
        self.last.iter().any(is_the_same)
    }
}

/// A heading or a comment. `#3` is a step's number.
fn is_heading(line: &str) -> bool {
    let text = line.trim_start();
    let has_a_mark = ["##", "# ", "//"].iter().any(|mark| text.starts_with(mark));
    has_a_mark || Tokens::new(text, None).words().next().is_some_and(is_stage_word)
}

#[test]
fn sentences_name_two_pegs_or_a_disk_and_its_destination() {
    super::assert_read(
        notation,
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
            ("Move disk A from 1 to 3. Move disk A to B. shift 1fromAtoC", "(A)13 AB 1AC"),
            ("Move the top disk to C\nThe small disk (disk 3) goes from A to C", "! ! 3AC"),
            ("Move disk 1 to C\nMove disk 1 on top of the medium disk", "1>C 1>^2"),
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
    super::assert_read(notation, &texts.map(|text| (text, "")));
}
