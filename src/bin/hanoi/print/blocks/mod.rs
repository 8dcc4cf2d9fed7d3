//! Prints a solution as references to a few blocks of text.
//!
//! A tower of a given height has only six solutions on three pegs, so a long output is the
//! same few blocks over and over. Each is rendered once, when it is first needed.

mod batch;
mod store;

use std::borrow::Cow;
use std::io;

use foldhash::HashMap;
use hanoi::{Solution, Transfer};

use super::Wording;
pub use batch::Outlet;
use batch::Sink;
use store::Shelf;

/// Large enough that the lines between blocks cost little, small enough to stay in cache.
const BLOCK_BYTES: usize = 128 << 10;
/// Bounds the table when the blocks are tiny.
const MOST_BLOCKS: usize = 1 << 16;
/// Bounds the blocks that are held for a while because the shelf is full.
const MOST_OVERFLOW_BYTES: usize = 8 << 20;
const LONG_OUTPUT_MOVES: u32 = 1 << 20;

/// Writes every move to `outlet`, and tells `advance` how many went out as it goes.
pub fn print_moves(
    solution: &Solution,
    wording: &Wording,
    outlet: impl Outlet,
    mut advance: impl FnMut(u64),
) -> io::Result<()> {
    let mut blocks = Blocks::new(wording, solution.move_count() > LONG_OUTPUT_MOVES.into());
    let mut sink = Sink::new(outlet);
    let block_moves = BLOCK_BYTES / wording.line_lengths().end();

    sink.copy(wording.header.as_bytes())?;
    for transfer in solution.transfers(block_moves as u64) {
        let block = blocks.get(transfer);
        match &block.text {
            Cow::Borrowed(lasting) => sink.lend(lasting)?,
            Cow::Owned(passing) => sink.copy(passing)?,
        }
        advance(block.moves);
    }
    sink.flush()
}

struct Block {
    /// On the shelf if there was room.
    text: Cow<'static, [u8]>,
    moves: u64,
}

struct Blocks<'a> {
    wording: &'a Wording,
    table: HashMap<Transfer, Block>,
    shelf: Shelf,
    overflow_bytes: usize,
}

impl<'a> Blocks<'a> {
    fn new(wording: &'a Wording, long_output: bool) -> Self {
        let shelf = if long_output { Shelf::for_long_output() } else { Shelf::new() };
        Self { wording, table: HashMap::default(), shelf, overflow_bytes: 0 }
    }

    fn get(&mut self, transfer: Transfer) -> &Block {
        if self.overflow_bytes > MOST_OVERFLOW_BYTES {
            self.table.retain(|_, block| matches!(block.text, Cow::Borrowed(_)));
            self.overflow_bytes = 0;
        }
        if self.table.len() > MOST_BLOCKS {
            self.table.clear();
        }
        self.table.entry(transfer).or_insert_with(|| {
            let (text, moves) = render(transfer, self.wording);
            let text = self.shelf.keep(&text).map(Cow::Borrowed).unwrap_or_else(|| {
                self.overflow_bytes += text.capacity();
                Cow::Owned(text)
            });
            Block { text, moves }
        })
    }
}

/// The transfer's lines, and their number.
pub fn render(transfer: Transfer, wording: &Wording) -> (Vec<u8>, u64) {
    let (mut text, mut moves) = (Vec::new(), 0);
    transfer.for_each_move(&mut |step| {
        wording.append(step, &mut text);
        moves += 1;
    });
    (text, moves)
}
