//! The line of text for one move.

use std::ops::RangeInclusive;

use hanoi::Move;

pub struct Wording {
    pub disks: u32,
}

impl Wording {
    pub fn append(&self, step: Move, text: &mut Vec<u8>) {
        let line = format!(
            "Move disk {} from {} to {}\n",
            step.disk(),
            step.from(),
            step.to()
        );
        text.extend_from_slice(line.as_bytes());
    }

    /// Bounds on the bytes in a line.
    pub fn line_lengths(&self) -> RangeInclusive<usize> {
        let fixed = "Move disk  from A to C\n".len();
        fixed + 1..=fixed + self.disks.to_string().len()
    }
}
