//! Prints a solution as references to a few blocks of text.
//!
//! A tower of a given height has only six solutions on three pegs, so a long output is the
//! same few blocks over and over. Each is rendered once, when it is first needed.

mod batch;
mod store;

use std::borrow::Cow;
use std::io;

use foldhash::HashMap;
use hanoi::{Call, Solution};

use super::Wording;
use super::wording::KeptLines;
use batch::{Batcher, Splice};
use store::Store;

/// Large enough that the lines between blocks cost little, small enough to stay in cache.
const BLOCK_BYTES: usize = 128 << 10;
/// Bounds the table when the blocks are tiny.
const MOST_BLOCKS: usize = 1 << 16;
/// Bounds the blocks that are held for a while because the store is full.
const MOST_OVERFLOW_BYTES: usize = 8 << 20;
const LONG_OUTPUT_MOVES: u32 = 1 << 20;

/// Writes every move to `output`, and tells `advance` how many went out as it goes.
pub fn print(
    solution: &Solution,
    wording: &Wording,
    output: impl Splice,
    mut advance: impl FnMut(u64),
) -> io::Result<()> {
    let mut blocks = Blocks::new(wording, solution.move_count() > LONG_OUTPUT_MOVES.into());
    let mut batcher = Batcher::new(output);
    let block_moves = (BLOCK_BYTES / wording.line_lengths().end()).max(1).into();
    let mut pending = Vec::from_iter(solution.calls().rev());

    batcher.copy(wording.header.as_bytes())?;
    while let Some(call) = pending.pop() {
        if !blocks.table.contains_key(&call) && call.move_count() > block_moves {
            pending.extend(call.parts().rev());
            continue;
        }
        let block = blocks.get(call);
        match &block.text {
            Cow::Borrowed(lasting) => batcher.lend(lasting)?,
            Cow::Owned(passing) => batcher.copy(passing)?,
        }
        advance(block.moves);
    }
    batcher.flush()
}

struct Block {
    /// In the store if there was room.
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
    fn new(wording: &'a Wording, long_output: bool) -> Self {
        let store = if long_output { Store::for_long_output() } else { Store::new() };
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
            let moves = render(call, self.wording, &mut self.lines, &mut text);
            let text = self.store.keep(&text).map(Cow::Borrowed).unwrap_or_else(|| {
                self.overflow_bytes += text.capacity();
                Cow::Owned(text)
            });
            Block { text, moves }
        })
    }
}

/// Appends the call's lines, and counts them.
fn render(call: Call, wording: &Wording, lines: &mut KeptLines, text: &mut Vec<u8>) -> u64 {
    let Some(step) = call.as_move() else {
        return call.parts().map(|part| render(part, wording, lines, text)).sum();
    };
    text.extend_from_slice(&lines.of(step, wording).text);
    1
}

#[cfg(test)]
mod tests {
    use std::io::IoSlice;

    use hanoi::{BigUint, Puzzle};

    use super::*;
    use crate::print::template::Format;
    use crate::print::{Trace, plain};

    impl Splice for &mut Vec<u8> {
        fn prepare_splicing(&mut self) -> bool {
            true
        }

        fn splice(&mut self, slices: &[IoSlice<'static>]) -> io::Result<usize> {
            io::Write::write_vectored(self, slices)
        }
    }

    #[test]
    fn the_bytes_are_those_of_the_plain_printer() {
        let between = |start: &str, goal: &str| {
            Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap()
        };
        let puzzles = (0..16).map(Puzzle::classic).chain([
            between(
                "[[14,11,10,5,1],[13,9,8,4],[12,7,6,3,2]]",
                "[[8,7,2],[14,13,12,6,5,1],[11,10,9,4,3]]",
            ),
            between("[[9,8,7,6,5,4,3,2,1],[],[],[]]", "[[],[9,8,7,6,5,4,3,2,1],[],[]]"),
        ]);
        for (puzzle, format) in
            puzzles.zip([Format::Text, Format::Csv, Format::Jsonl].iter().cycle())
        {
            let whole = puzzle.solve().unwrap();
            let wording = Wording {
                header: "header\n".to_owned(),
                template: format.template(false),
                names: "a,bb,左,dddd".parse().unwrap(),
                disks: puzzle.start().disks(),
            };
            for solution in [whole.split_at(&BigUint::from(5u8)).1, whole] {
                let (mut ours, mut plain) = (Vec::new(), Vec::new());
                print(&solution, &wording, &mut ours, |_| ()).unwrap();
                plain::print(
                    &solution,
                    &wording,
                    Trace::new(&BigUint::ZERO, None),
                    &mut plain,
                    drop,
                )
                .unwrap();
                assert!(ours == plain, "{puzzle:?}");
            }
        }
    }
}
