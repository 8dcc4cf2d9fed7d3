//! The text of the moves: a template, filled in.

use std::io::Write;
use std::ops::RangeInclusive;

use hanoi::Move;

use crate::print::template::{Piece, Template};
use crate::text::names::Names;

pub struct Wording {
    /// What comes before the first move, with its line end.
    pub header: String,
    pub template: Template,
    pub names: Names,
    pub disks: u32,
}

impl Wording {
    pub fn append(&self, step: Move, text: &mut Vec<u8>) {
        for piece in self.template.pieces() {
            match piece {
                Piece::Text(literal) => text.extend(literal.as_bytes()),
                Piece::Step => unreachable!("only `check` takes this field"),
                Piece::Disk => write!(text, "{}", step.disk()).expect("a Vec takes any text"),
                Piece::From => text.extend(self.names.of(step.from()).as_bytes()),
                Piece::To => text.extend(self.names.of(step.to()).as_bytes()),
            }
        }
        text.push(b'\n');
    }

    /// Bounds on the bytes in a line.
    pub fn line_lengths(&self) -> RangeInclusive<usize> {
        let length = |disk: usize, name: Option<usize>| {
            let pieces = self.template.pieces().iter().map(|piece| match piece {
                Piece::Text(literal) => literal.len(),
                Piece::Disk | Piece::Step => disk,
                Piece::From | Piece::To => name.unwrap_or(0),
            });
            pieces.sum::<usize>() + 1
        };
        let names = || self.names.all().iter().map(String::len);
        length(1, names().min())..=length(self.disks.to_string().len(), names().max())
    }
}
