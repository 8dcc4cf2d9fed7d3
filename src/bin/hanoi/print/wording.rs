//! The text of the moves: a template, filled in.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use hanoi::Move;

use super::Trace;
use super::template::{Field, Piece, Template};
use crate::text::names::Names;

const USUAL_LINE_BYTES: usize = 40;
const MOST_KEPT_BYTES: usize = 2 << 20;

pub struct Wording {
    /// What comes before the first move, with its line end.
    pub header: String,
    pub template: Template,
    pub names: Names,
    pub disks: u32,
}

/// A move's line, with gaps for what only a trace can tell.
pub struct Line {
    pub text: Vec<u8>,
    gaps: Vec<(usize, Field)>,
}

impl Wording {
    pub fn line(&self, step: Move) -> Line {
        let (mut text, mut gaps) = (Vec::with_capacity(USUAL_LINE_BYTES), Vec::new());
        for piece in self.template.pieces() {
            match piece {
                Piece::Text(literal) => text.extend(literal.as_bytes()),
                Piece::Field(Field::Disk) => text.extend(step.disk().to_string().as_bytes()),
                Piece::Field(Field::From) => text.extend(self.names.of(step.from()).as_bytes()),
                Piece::Field(Field::To) => text.extend(self.names.of(step.to()).as_bytes()),
                Piece::Field(other) => gaps.push((text.len(), *other)),
            }
        }
        text.push(b'\n');
        Line { text, gaps }
    }

    /// Bounds on the bytes in a line, without what a trace adds.
    pub fn line_lengths(&self) -> RangeInclusive<usize> {
        let length = |disk: usize, name: Option<usize>| {
            let pieces = self.template.pieces().iter().map(|piece| match piece {
                Piece::Text(literal) => literal.len(),
                Piece::Field(Field::Disk) => disk,
                Piece::Field(Field::From | Field::To) => name.unwrap_or(0),
                Piece::Field(Field::Step | Field::Before | Field::After) => 0,
            });
            pieces.sum::<usize>() + 1
        };
        let names = || self.names.all().iter().map(String::len);
        length(1, names().min())..=length(self.disks.to_string().len(), names().max())
    }
}

impl Line {
    #[inline]
    pub fn append(&self, trace: &Trace, output: &mut Vec<u8>) {
        let mut done = 0;
        for &(gap, field) in &self.gaps {
            output.extend_from_slice(&self.text[done..gap]);
            output.extend_from_slice(trace.of(field));
            done = gap;
        }
        output.extend_from_slice(&self.text[done..]);
    }
}

/// The same few moves come again and again, so each is worded once.
#[derive(Default)]
pub struct KeptLines {
    kept: HashMap<Move, Line>,
    bytes: usize,
}

impl KeptLines {
    #[inline]
    pub fn of(&mut self, step: Move, wording: &Wording) -> &Line {
        if self.bytes > MOST_KEPT_BYTES {
            self.kept.clear();
            self.bytes = 0;
        }
        self.kept.entry(step).or_insert_with(|| {
            let line = wording.line(step);
            self.bytes += size_of::<Line>() + line.text.len() + size_of_val(&line.gaps[..]);
            line
        })
    }
}
