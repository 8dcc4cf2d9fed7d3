//! Prints a solution as references to a few blocks of text.
//!
//! A tower of a given height has only six solutions on three pegs, so a long output is the
//! same few blocks over and over. Each is rendered once, when it is first needed.

mod batch;
mod kept;
mod store;

use std::borrow::Cow;
use std::io;

use foldhash::HashMap;
use hanoi::{Call, Solution};

use super::calls::{Pending, visit_moves};
use super::wording::Wording;
use crate::io::{Progress, Splice};
use batch::Batcher;
use kept::KeptLines;
use store::Store;

/// The most memory that printing by blocks takes: 18 MiB for the store, 10 for the overflow and the
/// kept lines, and the rest for the table as it grows.
pub const MOST_BYTES: usize = 48 << 20;

/// The size that a block should stay within. It is large enough that the lines between blocks cost
/// little, and small enough to stay in cache.
const BLOCK_BYTES: usize = 128 << 10;
/// The most blocks in the table. This limit matters only when the blocks are tiny.
const MOST_BLOCKS: usize = 1 << 16;
/// The most memory for blocks that the full store had no room for. Past this, they are dropped.
const MOST_OVERFLOW_BYTES: usize = 8 << 20;
const LONG_OUTPUT_MOVES: u32 = 1 << 20;

pub fn print(
    solution: &Solution,
    wording: &Wording,
    disks: u32,
    mut output: impl Splice,
    progress: &Progress,
) -> io::Result<()> {
    let is_long = solution.move_count() > LONG_OUTPUT_MOVES.into();
    let store = if is_long { Store::for_long_output() } else { Store::new() };
    let mut blocks = Blocks::new(wording, store);
    let longest_line = wording.longest_line(disks);
    let block_moves = (BLOCK_BYTES / longest_line).max(1).into();

    wording.write_header(&mut output)?;
    let mut batcher = Batcher::new(output);
    let mut pending = Pending::new(solution);
    while let Some(call) =
        pending.take(|call| blocks.table.contains_key(&call) || call.move_count() <= block_moves)
    {
        let block = blocks.get(call);
        match &block.text {
            Cow::Borrowed(lasting) => batcher.lend(lasting)?,
            Cow::Owned(passing) => batcher.copy(passing)?,
        }
        progress.advance(block.moves);
    }
    batcher.flush()
}

/// The text of one call's moves.
struct Block {
    /// The lines. They are borrowed from the store if it had room, and else owned.
    text: Cow<'static, [u8]>,
    moves: u64,
}

struct Blocks<'a> {
    wording: &'a Wording,
    table: HashMap<Call<'a>, Block>,
    lines: KeptLines,
    store: Store,
    overflow_bytes: usize,
}

impl<'a> Blocks<'a> {
    fn new(wording: &'a Wording, store: Store) -> Self {
        Self {
            wording,
            table: HashMap::default(),
            lines: KeptLines::default(),
            store,
            overflow_bytes: 0,
        }
    }

    fn get(&mut self, call: Call<'a>) -> &Block {
        if self.overflow_bytes > MOST_OVERFLOW_BYTES {
            self.table.retain(|_, block| matches!(block.text, Cow::Borrowed(_)));
            self.overflow_bytes = 0;
        }
        if self.table.len() > MOST_BLOCKS {
            self.table.clear();
        }
        self.table.entry(call).or_insert_with(|| {
            let mut text = Vec::new();
            let mut moves = 0;
            visit_moves(call, &mut |step| {
                text.extend_from_slice(self.lines.of(step, self.wording).as_bytes());
                moves += 1;
            });
            if let Some(lasting) = self.store.keep(&text) {
                return Block { text: Cow::Borrowed(lasting), moves };
            }
            self.overflow_bytes += text.capacity();
            Block { text: Cow::Owned(text), moves }
        })
    }
}

#[cfg(test)]
mod tests {
    use hanoi::{BigUint, Move, Peg, PegCount, Position, Puzzle, move_tower};

    use super::*;
    use crate::print::{Trace, plain};
    use crate::text::format::Format;
    use crate::text::names::Names;
    use crate::text::template::Template;

    fn wording(template: Template) -> Wording {
        let names = "a,bb,左,dddd".parse().unwrap();
        Wording { header: Some("header".to_owned()), template, names }
    }

    #[track_caller]
    fn assert_plain(solution: &Solution, moves: &[Move], wording: &Wording, disks: u32) {
        let mut expected = Vec::new();
        plain::print(moves.iter().copied(), wording, Trace::default(), &mut expected).unwrap();
        let mut printed = Vec::new();
        print(solution, wording, disks, &mut printed, &Progress::none()).unwrap();
        assert!(printed == expected, "{disks} disks");
    }

    #[test]
    fn the_bytes_are_those_of_the_recursion_and_the_plain_printer() {
        let formats = [Format::Text, Format::Csv, Format::Jsonl];
        for (disks, format) in (0..16).zip(formats.iter().cycle()) {
            let wording = wording(format.template(false));
            let mut moves = Vec::new();
            move_tower(disks, Peg::A, Peg::C, Peg::B, &mut |step| moves.push(step));
            let whole = Puzzle::classic(disks).solve().unwrap();
            assert_plain(&whole, &moves, &wording, disks);
            let (_, rest) = whole.split_at(&BigUint::from(5u8));
            assert_plain(&rest, moves.get(5..).unwrap_or_default(), &wording, disks);
        }
    }

    #[test]
    fn so_are_those_of_other_puzzles() {
        for [start, goal] in [
            [
                "[[14,11,10,5,1],[13,9,8,4],[12,7,6,3,2]]",
                "[[8,7,2],[14,13,12,6,5,1],[11,10,9,4,3]]",
            ],
            ["[[9,8,7,6,5,4,3,2,1],[],[],[]]", "[[],[9,8,7,6,5,4,3,2,1],[],[]]"],
        ] {
            let puzzle = Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap();
            let whole = puzzle.solve().unwrap();
            let (_, rest) = whole.split_at(&BigUint::from(5u8));
            for solution in [whole, rest] {
                let wording = wording(Format::Text.template(false));
                let disks = puzzle.start().disks();
                assert_plain(&solution, &Vec::from_iter(&solution), &wording, disks);
            }
        }
    }

    /// This test looks inside `Blocks`, so that it fails if it no longer reaches the limits.
    #[test]
    fn blocks_stay_right_when_the_store_is_full_and_when_the_overflow_is_dropped() {
        let pegs = PegCount::new(9).unwrap();
        let [start, goal] = [Peg::A, Peg::B].map(|peg| Position::tower(400, pegs, peg).unwrap());
        let solution = Puzzle::new(start, goal).unwrap().solve().unwrap();
        let mut wording = wording(format!("{{disk}}{}", "{to}".repeat(250)).parse().unwrap());
        wording.names = Names::new(pegs, |peg| peg.to_string().repeat(32));

        let mut blocks = Blocks::new(&wording, Store::new());
        let mut was_dropped = false;
        let mut pending = Pending::new(&solution);
        let mut moves = solution.moves();
        while !was_dropped {
            let call = pending.take(|call| call.move_count() <= 9u8.into());
            let call = call.expect("the caps are reached before the end");
            let overflow_before = blocks.overflow_bytes;
            let block = blocks.get(call);
            let lines = moves.by_ref().take(block.moves as usize);
            let lines = lines.map(|step| wording.line(step, &Trace::default()) + "\n");
            assert!(*block.text == *String::from_iter(lines).as_bytes());
            was_dropped = blocks.overflow_bytes < overflow_before;
        }
    }
}
