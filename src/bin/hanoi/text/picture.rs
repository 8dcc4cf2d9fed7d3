//! Lays out a position as a picture, for whatever then paints it.

use hanoi::{Disk, Peg, Position};
use unicode_width::UnicodeWidthStr;

use crate::text::names::Names;

/// The disks' colours, from the smallest disk up. A colour is a number in the terminal's palette of
/// 256.
const RAINBOW: [u8; 16] =
    [203, 209, 215, 221, 191, 149, 113, 78, 80, 74, 69, 105, 141, 177, 212, 211];
const WOOD: u8 = 137;
const BLACK: u8 = 16;
/// Columns between the widest disks of neighbouring pegs.
const GAP: usize = 2;

/// A run of text in one style, at a column and a row.
pub struct Stroke {
    pub x: usize,
    pub y: usize,
    pub text: String,
    pub foreground: Option<u8>,
    pub background: Option<u8>,
}

/// The layout of a position. From the top, its rows are the tips of the pegs, a row for each disk,
/// the base and the names.
pub struct Picture<'a> {
    position: &'a Position,
    names: &'a Names,
    /// Half-columns by which each disk reaches past the next smaller one, on each side.
    step: usize,
}

impl<'a> Picture<'a> {
    pub fn new(position: &'a Position, names: &'a Names) -> Self {
        Self { position, names, step: 2 }
    }

    /// Returns the picture about half as wide, with disks that differ by half-blocks.
    pub fn narrow(self) -> Self {
        Self { step: 1, ..self }
    }

    pub fn width(&self) -> usize {
        self.peg_width() * self.names.pegs().get()
    }

    pub fn height(&self) -> usize {
        self.disks() + 3
    }

    /// The column of a peg.
    pub fn centre(&self, peg: Peg) -> usize {
        self.peg_width() * peg.index() + self.peg_width() / 2
    }

    /// The peg whose share of the picture has this column.
    pub fn peg_at(&self, x: usize) -> Peg {
        Peg::new((x / self.peg_width()) as u8)
    }

    /// The row of a disk that has `below` disks under it.
    pub fn row(&self, below: usize) -> usize {
        self.disks() - below
    }

    /// Returns the picture's strokes, row by row from the left, with no stroke on another.
    ///
    /// A top disk that is `in_the_air` is left for the caller to draw.
    pub fn strokes_without(&self, in_the_air: Option<Disk>) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        let base = self.row(0) + 1;
        for peg in self.names.pegs().iter() {
            let x = self.centre(peg);
            let stack = self.position.stack(peg);
            let stack = stack.strip_suffix(in_the_air.as_slice()).unwrap_or(stack);
            for (below, &disk) in stack.iter().enumerate() {
                strokes.extend(self.disk(disk, x, self.row(below)));
            }
            strokes.extend((0..=self.row(stack.len())).map(|y| stroke(x, y, "│", Some(WOOD))));
            let reach = self.peg_width() / 2;
            let arm = "━".repeat(reach);
            strokes.push(stroke(x - reach, base, format!("{arm}┷{arm}"), Some(WOOD)));
            let name = self.names.of(peg);
            strokes.push(stroke(x - name.width() / 2, base + 1, name, None));
        }
        strokes.sort_by_key(|stroke| (stroke.y, stroke.x));
        strokes
    }

    /// Returns the strokes of one disk, centred on column `x`.
    pub fn disk(&self, disk: Disk, x: usize, y: usize) -> [Stroke; 3] {
        let size = disk.number() as usize;
        let colour = Some(RAINBOW[(size - 1) * RAINBOW.len() / self.disks()]);
        let halves = self.reach(size);
        let number = disk.to_string();
        let (left_cap, right_cap) = if halves % 2 == 1 { ("▐", "▌") } else { ("", "") };
        let number_x = x - number.len() / 2;
        let left = "█".repeat(halves / 2 - number.len() / 2);
        let right = "█".repeat(halves / 2 - (number.len() - 1) / 2);
        [
            stroke(x - halves.div_ceil(2), y, format!("{left_cap}{left}"), colour),
            Stroke { background: colour, ..stroke(number_x, y, &number, Some(BLACK)) },
            stroke(number_x + number.len(), y, right + right_cap, colour),
        ]
    }

    fn disks(&self) -> usize {
        self.position.disks() as usize
    }

    /// How many half-columns a disk of this `size` has on each side of its middle column.
    fn reach(&self, size: usize) -> usize {
        self.step * size + 1
    }

    /// The number of columns that each peg gets. It is odd, so that the peg is in the middle.
    fn peg_width(&self) -> usize {
        let widest_disk = 2 * self.reach(self.disks()).div_ceil(2) + 1;
        let widest = widest_disk.max(self.names.widest());
        (widest + GAP) | 1
    }
}

fn stroke(x: usize, y: usize, text: impl Into<String>, foreground: Option<u8>) -> Stroke {
    Stroke { x, y, text: text.into(), foreground, background: None }
}
