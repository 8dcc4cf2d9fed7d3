//! Right and spoiled solutions, and an oracle that judges them without the library's rules.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

#[derive(Clone, Copy, PartialEq)]
pub struct PlainMove {
    pub disk: u32,
    pub from: usize,
    pub to: usize,
}

pub fn right(disks: u32) -> Vec<PlainMove> {
    fn tower(disk: u32, [from, to, via]: [usize; 3], moves: &mut Vec<PlainMove>) {
        if disk > 0 {
            tower(disk - 1, [from, via, to], moves);
            moves.push(PlainMove { disk, from, to });
            tower(disk - 1, [via, to, from], moves);
        }
    }
    let mut moves = Vec::new();
    tower(disks, [0, 2, 1], &mut moves);
    moves
}

/// The right verdict on `moves`, and the number of legal ones.
pub fn truth(moves: &[PlainMove], disks: u32, names_disks: bool) -> (&'static str, u64) {
    let mut pegs = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    for (legal, step) in (0..).zip(moves) {
        let Some(top) = pegs[step.from].pop() else { return ("illegal", legal) };
        let is_misnamed = names_disks && top != step.disk;
        let covers_smaller = pegs[step.to].last().is_some_and(|&below| below < top);
        if step.from == step.to || is_misnamed || covers_smaller {
            return ("illegal", legal);
        }
        pegs[step.to].push(top);
    }
    let verdict = match pegs.iter().position(|peg| peg.len() == disks as usize) {
        Some(2) if moves.len() == (1 << disks) - 1 => "optimal",
        Some(2) => "solved",
        Some(1) => "wrong-peg",
        _ => "unfinished",
    };
    (verdict, moves.len() as u64)
}

/// A source of random numbers that gives the same ones in every run.
pub struct Dice(TestRunner);

impl Dice {
    pub fn new() -> Self {
        Self(TestRunner::deterministic())
    }

    pub fn below(&mut self, end: usize) -> usize {
        (0..end).new_tree(&mut self.0).unwrap().current()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn any_move(&mut self, disks: u32) -> PlainMove {
        let disk = 1 + self.below(disks as usize) as u32;
        let from = self.below(3);
        PlainMove { disk, from, to: (from + 1 + self.below(2)) % 3 }
    }

    /// The solution with one slip, which shows even where no disk is named.
    pub fn faulty(&mut self, disks: u32) -> Vec<PlainMove> {
        let mut moves = right(disks);
        let at = self.below(moves.len());
        let PlainMove { disk, from, to } = moves[at];
        match self.below(5) {
            0 => moves[at].to = 3 - from - to,
            1 => moves[at] = PlainMove { disk, from: to, to: from },
            2 => moves.insert(at + 1, self.any_move(disks)),
            3 => _ = moves.remove(at),
            _ => _ = moves.pop(),
        }
        let (verdict, _) = truth(&moves, disks, false);
        if matches!(verdict, "optimal" | "solved") { self.faulty(disks) } else { moves }
    }
}
