//! Legal moves: where they lead, and where they leave the shortest way.

use hanoi::{Disk, Illegal, Move, Moves, Peg, Position, Rule, Solution};

use super::Task;

#[derive(Clone)]
pub struct Track {
    pub position: Position,
    pub rule: Rule,
    pub moves: u64,
    /// The number of the largest disk that has moved.
    pub largest: u32,
    /// What is left of each shortest way that the moves have kept to.
    ways: Vec<Moves>,
    pub detour: Option<Detour>,
}

/// A move whose pegs are settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    pub disk: Option<Disk>,
    pub from: Peg,
    pub to: Peg,
}

/// The first move that is not the shortest way's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Detour {
    pub number: u64,
    /// That way's move, unless it has ended.
    pub instead: Option<Move>,
}

impl Track {
    pub fn new(task: &Task) -> Self {
        let ways = task.only_ways.iter().map(Solution::moves).collect();
        Self {
            position: task.start.clone(),
            rule: task.puzzles[0].rule(),
            moves: 0,
            largest: 0,
            ways,
            detour: None,
        }
    }

    #[inline(always)]
    pub fn play(&mut self, Attempt { disk, from, to }: Attempt) -> Result<Disk, Illegal> {
        let step = self.position.play_under(self.rule, disk, from, to)?;
        self.moves += 1;
        self.largest = self.largest.max(step.disk().number());
        match &mut self.ways[..] {
            [] => {}
            [way] => match way.next() {
                Some(next) if next == step => {}
                instead => self.leave_the_way(instead),
            },
            _ => self.choose_a_way(step),
        }
        Ok(step.disk())
    }

    #[cold]
    fn choose_a_way(&mut self, step: Move) {
        let instead = self.next_on_the_way();
        self.ways.retain_mut(|way| way.next() == Some(step));
        if self.ways.is_empty() {
            self.leave_the_way(instead);
        }
    }

    #[cold]
    fn leave_the_way(&mut self, instead: Option<Move>) {
        self.ways.clear();
        self.detour = Some(Detour { number: self.moves, instead });
    }

    /// The move that would keep to the shortest way, if the moves so far have.
    pub fn next_on_the_way(&self) -> Option<Move> {
        self.ways.iter().rev().find_map(|way| way.clone().next())
    }

    /// Slides one disk more under those on `peg`.
    pub fn add_disk(&mut self, peg: Peg) {
        let (position, disks) = (&self.position, self.position.disks() + 1);
        let mut stacks =
            Vec::from_iter(position.pegs().iter().map(|on| position.stack(on).to_vec()));
        stacks[peg.index()].insert(0, Disk::new(disks));
        self.position = Position::new(disks, stacks).expect("the largest disk is at the bottom");
    }
}

/// The ways follow from the rest.
impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        (&self.position, self.moves, self.largest, self.detour)
            == (&other.position, other.moves, other.largest, other.detour)
    }
}
