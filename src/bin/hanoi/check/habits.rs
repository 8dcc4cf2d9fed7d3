//! What only all of a reading's moves show: what its numbers and letters are, and how far apart
//! its moves stand as a rule.

use super::Task;
use super::line::{Lead, Line};
use super::written::{DiskName, Tone, Written};

/// Three numbers that count up may as well be disks with a slip.
const FEWEST_STEPS: usize = 4;

/// How a move is set down.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    pub line: u64,
    /// The number that its line starts with.
    pub step: Option<u64>,
    /// The word that its line starts with.
    lead: Lead,
    /// Whether it is the first move on its line.
    pub opens_line: bool,
    pub tone: Tone,
    pub is_introduced: bool,
}

impl Manner {
    /// `earlier` is that of the move before it on the same line.
    pub fn of(written: &Written, line: Line, earlier: Option<Self>) -> Self {
        let Written { tone, is_introduced, at, .. } = *written;
        if let Some(earlier) = earlier {
            return Self { opens_line: false, tone, is_introduced, ..earlier };
        }
        let step = line.step().filter(|step| step.end <= at).map(|step| step.number);
        Self { line: line.number, step, lead: line.lead(at), opens_line: true, tone, is_introduced }
    }

    /// Whether it may be talk about a move. A numbered step is none, however wordy.
    pub fn is_remark(self) -> bool {
        match self.tone {
            Tone::Bare | Tone::Plain => false,
            Tone::Prose => !(self.opens_line && self.step.is_some()),
            Tone::Title => true,
        }
    }

    pub fn has_the_form_of(self, other: Self) -> bool {
        self.is_remark() == other.is_remark() && self.step.is_some() == other.step.is_some()
    }

    pub fn is_the_step_after(self, before: Self) -> bool {
        let next = before.step.and_then(|step| step.checked_add(1));
        next.is_some() && self.step == next
    }
}

#[derive(Clone, Copy)]
pub struct Habits {
    /// Whether the numbers that lines start with are steps. They may be disks.
    pub numbers_its_steps: bool,
    /// From the line of one move to that of the next.
    pub usual_distance: u64,
    /// The word that three lines in four start with.
    usual_lead: Option<Lead>,
    /// As in `Move 3: A to C`. Then an introduction begins no list.
    introduces_most_moves: bool,
    bare_numbers: BareNumbers,
    letters_are_disks: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BareNumbers {
    Disks,
    Steps,
    /// How many disks move.
    Count(u32),
}

impl Habits {
    /// Those of an exact format.
    pub const EXACT: Self = Self {
        numbers_its_steps: false,
        usual_distance: 1,
        usual_lead: None,
        introduces_most_moves: false,
        bare_numbers: BareNumbers::Disks,
        letters_are_disks: false,
    };

    pub fn of(moves: &[(&Written, Manner)], task: &Task) -> Self {
        let line_openers = moves.iter().filter(|(_, manner)| manner.opens_line);
        let steps = Vec::from_iter(line_openers.filter_map(|(_, manner)| manner.step));
        let introduced = moves.iter().filter(|(written, _)| written.is_introduced).count();
        Self {
            numbers_its_steps: 2 * ascents(&steps) >= steps.len().max(1),
            usual_distance: usual_distance(moves),
            usual_lead: usual_lead(moves),
            introduces_most_moves: 2 * introduced > moves.len(),
            bare_numbers: bare_numbers(moves),
            letters_are_disks: letters_are_disks(moves, task),
        }
    }

    /// `manner` without what has turned out to mean nothing.
    pub fn settle(&self, manner: Manner) -> Manner {
        Manner {
            step: manner.step.filter(|_| self.numbers_its_steps),
            is_introduced: manner.is_introduced && !self.introduces_most_moves,
            ..manner
        }
    }

    /// `name`, unless it has turned out to be no disk's.
    pub fn disk(&self, name: DiskName) -> Option<DiskName> {
        let is_a_disk = match name {
            DiskName::Number(_) | DiskName::Size(_) => true,
            DiskName::Letter(_) => self.letters_are_disks,
            DiskName::NumberOrStep(number) | DiskName::NumberStepOrCount(number) => {
                match self.bare_numbers {
                    BareNumbers::Disks => true,
                    BareNumbers::Steps => false,
                    BareNumbers::Count(count) => number != count,
                }
            }
        };
        is_a_disk.then_some(name)
    }

    /// Whether another list may begin between two moves: the steps start again, or there is a
    /// header, a title, more room than usual, a change between prose and plain moves, or one to the
    /// usual wording.
    pub fn is_break(&self, before: Manner, after: Manner) -> bool {
        if after.is_the_step_after(before) {
            return false;
        }
        let is_first_step = after.opens_line && matches!(after.step, Some(0 | 1));
        let starts_again = is_first_step && before.step >= Some(2);
        let is_set_apart = after.line - before.line > self.usual_distance;
        let turns_usual = Some(after.lead) == self.usual_lead && after.lead != before.lead;
        let changes_form = turns_usual || !after.has_the_form_of(before);
        starts_again || is_set_apart || after.is_introduced || changes_form
    }
}

/// How many numbers are one more than the last. Of disks that is a quarter, or for two disks half.
fn ascents(numbers: &[u64]) -> usize {
    numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count()
}

fn usual_distance(moves: &[(&Written, Manner)]) -> u64 {
    let lines = Vec::from_iter(moves.iter().map(|(_, manner)| manner.line));
    let mut distances = Vec::from_iter(lines.windows(2).map(|pair| pair[1] - pair[0]));
    if distances.is_empty() {
        return 1;
    }
    let middle = (distances.len() - 1) / 2;
    let (_, &mut median, _) = distances.select_nth_unstable(middle);
    median.max(1)
}

fn usual_lead(moves: &[(&Written, Manner)]) -> Option<Lead> {
    let openers = moves.iter().filter(|(_, manner)| manner.opens_line);
    let mut leads = Vec::from_iter(openers.map(|(_, manner)| manner.lead));
    let middle = leads.len().checked_sub(1)? / 2;
    let (_, &mut median, _) = leads.select_nth_unstable(middle);
    let count = leads.iter().filter(|&&lead| lead == median).count();
    (4 * count >= 3 * leads.len()).then_some(median)
}

fn bare_numbers(moves: &[(&Written, Manner)]) -> BareNumbers {
    let names = moves.iter().filter_map(|(written, _)| written.disk);
    let bare = Vec::from_iter(names.filter(|name| name.bare_number().is_some()));
    if let [first @ DiskName::NumberStepOrCount(count), _, ..] = bare[..]
        && bare.iter().all(|&name| name == first)
    {
        return BareNumbers::Count(count);
    }
    let numbers = Vec::from_iter(bare.iter().filter_map(|name| name.bare_number()).map(u64::from));
    let count_up = numbers.len() >= FEWEST_STEPS && 3 * ascents(&numbers) >= 2 * numbers.len();
    if count_up { BareNumbers::Steps } else { BareNumbers::Disks }
}

/// They are if most are among the first letters, unlike S, M and L, and none is a peg.
fn letters_are_disks(moves: &[(&Written, Manner)], task: &Task) -> bool {
    let mut is_a_peg = [false; 26];
    let mut letters = Vec::new();
    for (written, _) in moves {
        if let Some(DiskName::Letter(letter)) = written.disk {
            letters.push(usize::from(letter - b'A'));
        }
        for name in written.pegs() {
            if let Some(DiskName::Letter(letter)) = DiskName::letter(name) {
                is_a_peg[usize::from(letter - b'A')] = true;
            }
        }
    }
    let could_be_a_disk = |&&letter: &&usize| letter < task.disks() as usize && !is_a_peg[letter];
    2 * letters.iter().filter(could_be_a_disk).count() > letters.len()
}
