//! What the numbers in a list's moves are: disks, disks that are counted otherwise, or neither.

use hanoi::Disk;

use super::written::DiskName::{self, Number, NumberOrStep, NumberStepOrCount, Size};
use super::written::Written;
use crate::text::template::{Field, Piece, Template};

/// Three numbers that count up may as well be disks with a slip.
const FEWEST_STEPS: u64 = 4;
/// A longer stretch of a line makes no useful template.
const MOST_TEMPLATE_BYTES: usize = 100;

#[derive(Clone)]
pub struct Numbering {
    first: Option<DiskName>,
    moves: u64,
    could_be_steps: bool,
    could_be_counts: bool,
    /// Whether each number so far is its disk's; or else whether, from the first, they rise or
    /// fall with the disks' size.
    is_right: bool,
    rises: bool,
    falls: bool,
}

/// How a list numbers its disks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Usual,
    FromLargest,
    /// The smallest disk has this number.
    From(Disk),
}

impl Numbering {
    pub fn new(first: Option<DiskName>) -> Self {
        Self {
            first,
            moves: 0,
            could_be_steps: true,
            could_be_counts: true,
            is_right: true,
            rises: true,
            falls: true,
        }
    }

    /// Notes what the next move says, whether or not it is played.
    pub fn note(&mut self, name: Option<DiskName>) {
        let bare = |name| match name {
            Some(NumberOrStep(number) | NumberStepOrCount(number)) => Some(u64::from(number)),
            _ => None,
        };
        let step = bare(self.first).map(|first| first + self.moves);
        self.could_be_steps &= step.is_some() && bare(name) == step;
        self.could_be_counts &= matches!(name, Some(NumberStepOrCount(_))) && name == self.first;
        self.moves += 1;
    }

    /// Notes `moves` more moves like the earlier ones.
    pub fn repeat(&mut self, moves: u64) {
        self.moves += moves;
    }

    /// Notes which disk a name turned out to mean. Returns whether such names still matter.
    pub fn compare(&mut self, named: Disk, moved: Disk) -> bool {
        let (first, above) = (self.first.map(|name| self.disk(name).number()), moved.number() - 1);
        self.is_right &= named == moved;
        self.rises &= first.and_then(|first| first.checked_add(above)) == Some(named.number());
        self.falls &= first.and_then(|first| first.checked_sub(above)) == Some(named.number());
        named == moved || self.rises || self.falls
    }

    pub fn names_disks(&self) -> bool {
        let are_steps = self.could_be_steps && self.moves >= FEWEST_STEPS;
        !(are_steps || self.could_be_counts && self.moves > 1)
    }

    pub fn counts_from_zero(&self) -> bool {
        matches!(self.first, Some(Number(0) | NumberOrStep(0) | NumberStepOrCount(0)))
    }

    pub fn disk(&self, name: DiskName) -> Disk {
        match name {
            Size(disk) => Disk::new(disk),
            Number(disk) | NumberOrStep(disk) | NumberStepOrCount(disk) => {
                Disk::new(disk.saturating_add(self.counts_from_zero().into()))
            }
        }
    }

    /// The order under which every number was right, in a list that moved `disks` of a tower.
    pub fn order(&self, disks: u32) -> Option<Order> {
        if self.is_right || !self.names_disks() {
            return Some(Order::Usual);
        }
        let first = self.disk(self.first.filter(|_| disks > 1)?);
        // The largest may be disk 1 or disk 0.
        let is_reversed = self.falls && first.number() <= disks;
        (is_reversed.then_some(Order::FromLargest)).or(self.rises.then_some(Order::From(first)))
    }
}

/// A template for moves like `written` in `line`, which passes over their numbers.
pub fn without_disks(written: &Written, line: &str) -> Option<Template> {
    let place = |name: &str| {
        let start = name.as_ptr().addr().checked_sub(line.as_ptr().addr())?;
        (start < line.len()).then_some(start..start + name.len())
    };
    let mut pegs = [
        (place(written.from?)?, Piece::Field(Field::From)),
        (place(written.to)?, Piece::Field(Field::To)),
    ];
    pegs.sort_by_key(|(place, _)| place.start);
    let is_digit = |c: char| c.is_ascii_digit();
    // From the last number before the pegs, which could else be taken for one of them.
    let mut at = line[..pegs[0].0.start].rfind(is_digit).unwrap_or(pegs[0].0.start);
    (pegs[1].0.end - at <= MOST_TEMPLATE_BYTES).then_some(())?;
    let mut template = Template::default();
    for (place, field) in pegs {
        for (index, text) in line.get(at..place.start)?.split(is_digit).enumerate() {
            if index > 0 && template.pieces().last() != Some(&Piece::Field(Field::Step)) {
                template.push(Piece::Field(Field::Step));
            }
            text.chars().for_each(|c| template.push(Piece::Text(c.into())));
        }
        template.push(field);
        at = place.end;
    }
    Some(template)
}
