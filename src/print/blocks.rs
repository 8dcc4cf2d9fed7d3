//! Prints a solution as references to a few blocks of text.
//!
//! A tower of a given height has only six solutions on three pegs, so a long output is the
//! same few blocks over and over. Each is rendered once, when it is first needed.

use std::io;

use foldhash::HashMap;
use hanoi::{Solution, Transfer};

use super::Wording;
use super::shelf::Shelf;
use super::sink::{Outlet, Sink};

/// Large enough that the lines between blocks cost little, small enough to stay in cache.
const BLOCK_BYTES: usize = 128 << 10;
/// Bounds the table when the blocks are tiny.
const MOST_BLOCKS: usize = 1 << 16;
const LONG_OUTPUT_MOVES: u32 = 1 << 20;

#[derive(Clone, Copy)]
struct Block {
    text: &'static [u8],
    moves: u64,
}

/// Writes every move to `outlet`, and tells `advance` how many went out as it goes.
pub fn print_moves(
    solution: &Solution,
    wording: &Wording,
    outlet: impl Outlet,
    mut advance: impl FnMut(u64),
) -> io::Result<()> {
    let mut sink = Sink::new(outlet);
    let mut kept: HashMap<Transfer, Block> = HashMap::default();
    let mut shelf = match solution.move_count() > LONG_OUTPUT_MOVES.into() {
        true => Shelf::for_long_output(),
        false => Shelf::new(),
    };
    let mut text = Vec::new();
    let block_moves = BLOCK_BYTES / wording.line_lengths().end();

    for transfer in solution.transfers(block_moves as u64) {
        if let Some(block) = kept.get(&transfer) {
            sink.lend(block.text)?;
            advance(block.moves);
            continue;
        }
        let moves = render(transfer, wording, &mut text);
        if kept.len() < MOST_BLOCKS
            && let Some(text) = shelf.keep(&text)
        {
            kept.insert(transfer, Block { text, moves });
            sink.lend(text)?;
        } else {
            sink.copy(&text)?;
        }
        advance(moves);
    }
    sink.flush()
}

/// Replaces `text` with the transfer's lines, and returns their number.
pub fn render(transfer: Transfer, wording: &Wording, text: &mut Vec<u8>) -> u64 {
    let mut moves = 0;
    text.clear();
    transfer.for_each_move(&mut |step| {
        wording.append(step, text);
        moves += 1;
    });
    moves
}
