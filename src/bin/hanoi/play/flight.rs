//! A disk on its way: up from one peg, across, and down on another.

use std::time::{Duration, Instant};

use hanoi::{Disk, Peg};

use crate::text::picture::Picture;

/// How many columns a disk crosses in the time of one row. A terminal's cell is about twice as tall
/// as it is wide.
const COLUMNS_TO_A_ROW: usize = 2;

/// A place where a disk can be seen: on a peg, or in the air above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub peg: Peg,
    /// How many disks lie under the disk, or `None` if it is in the air.
    pub below: Option<usize>,
}

impl Spot {
    /// The spot's column and row in the `picture`. Row 0 is the one above the picture.
    pub fn cell(self, picture: &Picture) -> (usize, usize) {
        let row = self.below.map_or(0, |below| picture.row(below) + 1);
        (picture.centre(self.peg), row)
    }
}

pub struct Flight {
    pub disk: Disk,
    pub from: Spot,
    pub to: Spot,
    pub began: Instant,
    pub duration: Duration,
}

impl Flight {
    pub fn has_landed(&self, now: Instant) -> bool {
        now >= self.began + self.duration
    }

    /// The disk's column and row at the time `now`, counted as for [`Spot::cell`].
    pub fn cell(&self, picture: &Picture, now: Instant) -> (usize, usize) {
        let (from_x, from_y) = self.from.cell(picture);
        let (to_x, to_y) = self.to.cell(picture);
        let up = from_y * COLUMNS_TO_A_ROW;
        let down = to_y * COLUMNS_TO_A_ROW;
        let across = from_x.abs_diff(to_x);
        let share = (now - self.began).div_duration_f64(self.duration).min(1.0);
        let gone = (share * (up + across + down) as f64).round() as usize;

        let crossed = gone.saturating_sub(up).min(across);
        let x = if to_x > from_x { from_x + crossed } else { from_x - crossed };
        let depth = up.saturating_sub(gone) + gone.saturating_sub(up + across);
        (x, depth / COLUMNS_TO_A_ROW)
    }
}
