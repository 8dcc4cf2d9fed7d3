//! The text of the moves: a template, filled in.

use std::ops::RangeInclusive;

use hanoi::Move;

use super::Trace;
use super::template::{Field, Piece, Template};
use crate::text::names::Names;

pub struct Wording {
    /// What comes before the first move, with its line end.
    pub header: String,
    pub template: Template,
    pub names: Names,
    pub disks: u32,
}

impl Wording {
    #[inline]
    pub fn append(&self, step: Move, trace: &Trace, text: &mut Vec<u8>) {
        let mut disk = itoa::Buffer::new();
        // In the order of `Field`. Looking a value up is much quicker than branching to it.
        let values = [
            disk.format(step.disk().number()).as_bytes(),
            self.names.of(step.from()).as_bytes(),
            self.names.of(step.to()).as_bytes(),
            &trace.number,
            trace.before.as_bytes(),
            trace.after.as_bytes(),
        ];
        for piece in self.template.pieces() {
            let bytes = match piece {
                Piece::Text(literal) => literal.as_bytes(),
                Piece::Field(field) => values[*field as usize],
            };
            match bytes {
                &[byte] => text.push(byte),
                _ => text.extend_from_slice(bytes),
            }
        }
        text.push(b'\n');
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
