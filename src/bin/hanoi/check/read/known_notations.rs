//! Keeps what has been learned about how a text is written, so that one more line can be read on
//! its own.

use foldhash::HashMap;

use super::learned::LearnedWording;
use super::line::{Line, Notation};
use super::numbers::Numbering;
use super::own::{Own, OwnLine};
use super::peg_words::PegWords;
use super::tables::WrittenTable;
use super::written::Written;
use super::{bare, objects, sentences};
use crate::puzzle::Task;
use crate::text::names::Names;

/// A kind of move whose numbers mean the same: its notation, and whether it has a label for its
/// disk.
type NumberingKey = (Notation, bool);

/// The notations as one text uses them: its table, its learned wording and what its numbers mean.
pub struct KnownNotations<'a> {
    pub names: &'a Names,
    /// The names from `--pegs`.
    pub given: PegWords,
    pub table: Option<WrittenTable>,
    pub wording: Option<LearnedWording>,
    pub own: Own,
    pub disks: u32,
    numberings: HashMap<NumberingKey, Numbering>,
}

impl<'a> KnownNotations<'a> {
    pub fn new(task: &'a Task) -> Self {
        Self {
            names: &task.names,
            given: PegWords::given_in(task),
            table: None,
            wording: None,
            disks: task.disks(),
            numberings: HashMap::default(),
            own: Own::default(),
        }
    }

    pub fn learn_numbers(&mut self, moves: &[Written], lines: &[Line]) {
        let mut alike: HashMap<NumberingKey, Vec<&Written>> = HashMap::default();
        for written in moves.iter().filter(|written| !written.numbers.is_empty()) {
            let notation = lines[written.line].notation.expect("it has a move");
            alike.entry((notation, written.disk.is_some())).or_default().push(written);
        }
        for (key, moves) in alike {
            self.numberings.insert(key, Numbering::of(&moves, self.disks));
        }
    }

    /// Sets the move's step and disk from its unnamed numbers.
    pub fn name_numbers(&self, written: &mut Written, notation: Notation) {
        if let Some(numbering) = self.numberings.get(&(notation, written.disk.is_some())) {
            numbering.apply(written);
        }
    }

    /// Reads a line that `hanoi` could have printed. It must be called for every line, in order.
    pub fn read_own(&mut self, line: &str) -> Option<(Notation, Vec<Written>)> {
        let OwnLine::Move(notation, mut written) = self.own.read(line, self.names)? else {
            return None;
        };
        self.name_numbers(&mut written, notation);
        Some((notation, vec![written]))
    }

    /// Reads any other line, by the first notation that finds a move in it.
    pub fn read_other(&self, line: &str) -> Option<(Notation, Vec<Written>)> {
        let notations = [Notation::Labelled, Notation::Sentence, Notation::Bare, Notation::Learned];
        let readings = notations.into_iter().map(|notation| (notation, self.read(line, notation)));
        let (notation, mut moves) = readings.into_iter().find(|(_, moves)| !moves.is_empty())?;
        for written in &mut moves {
            self.name_numbers(written, notation);
        }
        Some((notation, moves))
    }

    fn read(&self, line: &str, notation: Notation) -> Vec<Written> {
        let given = &self.given;
        match notation {
            Notation::Labelled => self.read_labelled(line),
            Notation::Sentence => sentences::read(line, given),
            Notation::Bare => bare::read(line, given),
            Notation::Learned => self.wording.iter().flat_map(|it| it.read(line, given)).collect(),
        }
    }

    fn read_labelled(&self, line: &str) -> Vec<Written> {
        let objects = objects::spans(line)
            .filter_map(|span| objects::read(&line[span.clone()], &self.given, span.end));
        let moves = Vec::from_iter(objects);
        if !moves.is_empty() && !objects::stand_beside_a_sentence(line) {
            return moves;
        }
        self.table.iter().filter_map(|table| table.row(line, &self.given).written).collect()
    }
}
