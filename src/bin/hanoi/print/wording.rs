//! The text of the moves: a template, and the names to fill it with.

use std::io::{self, Write};

use hanoi::{Disk, Move, Peg};

use super::trace::Trace;
use crate::text::names::Names;
use crate::text::template::{Field, Template};

pub struct Wording {
    /// A line before the first move.
    pub header: Option<String>,
    pub template: Template,
    pub names: Names,
}

impl Wording {
    pub fn write_header(&self, output: &mut impl Write) -> io::Result<()> {
        match &self.header {
            Some(header) => output.write_all(format!("{header}\n").as_bytes()),
            None => Ok(()),
        }
    }

    /// The line for the move `step`, without its line end.
    pub fn line(&self, step: Move, trace: &Trace) -> String {
        self.template.fill(step, &self.names, |field| trace.text(field))
    }

    /// The fewest bytes that a line can take, with its line end.
    pub fn shortest_line(&self, disks: u32) -> usize {
        let peg = self.names.pegs().iter().min_by_key(|&peg| self.names.of(peg).len());
        let peg = peg.unwrap_or(Peg::A);
        // A position has at least a digit and a sign for each disk.
        let position = "1,".repeat(disks as usize);
        let traced = |field| if field == Field::Step { "1" } else { position.as_str() };
        self.template.fill(Move::new(Disk::new(1), peg, peg), &self.names, traced).len() + 1
    }

    /// The most bytes that a line can take, with its line end but without its number and positions.
    pub fn longest_line(&self, disks: u32) -> usize {
        let peg = self.names.pegs().iter().max_by_key(|&peg| self.names.of(peg).len());
        let peg = peg.unwrap_or(Peg::A);
        self.template.fill(Move::new(Disk::new(disks), peg, peg), &self.names, |_| "").len() + 1
    }
}

#[test]
fn no_line_is_shorter_than_the_shortest() {
    let puzzle = hanoi::Puzzle::classic(6);
    for template in ["{disk},{from},{to}", "{step}{step}", "{before} {after}"] {
        let template = template.parse().unwrap();
        let wording = Wording { header: None, template, names: "aaa,b,cc".parse().unwrap() };
        let mut trace = Trace::new(&wording.template, puzzle.start(), &0u8.into());
        for step in puzzle.solve().unwrap() {
            trace.advance(step);
            let line = wording.line(step, &trace) + "\n";
            assert!(line.len() >= wording.shortest_line(6), "{line}");
        }
    }
}
