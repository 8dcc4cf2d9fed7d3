//! Prints a solution as references to a few blocks of text.
//!
//! A tower of a given height has only six solutions on three pegs, so a long output is the
//! same few blocks over and over. Each is rendered once, when it is first needed.

use std::io;

use foldhash::HashMap;
use hanoi::{Solution, Transfer};

use super::Wording;
use super::sink::{Outlet, Sink};

/// Large enough that the lines between blocks cost little, small enough to stay in cache.
const BLOCK_BYTES: usize = 128 << 10;
/// Long lines or many pegs have more blocks than are worth keeping.
const MOST_KEPT_BYTES: usize = 16 << 20;
/// What a block costs besides its text, so that the cap also bounds a table of tiny ones.
const ENTRY_BYTES: usize = 128;

#[derive(Clone, Copy)]
struct Block {
    /// Leaked, because a pipe may point at these bytes even after the process has ended.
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
    let mut kept_bytes = 0;
    let mut text = Vec::new();
    let block_moves = BLOCK_BYTES / wording.line_lengths().end();

    for transfer in solution.transfers(block_moves as u64) {
        if let Some(block) = kept.get(&transfer) {
            sink.lend(block.text)?;
            advance(block.moves);
            continue;
        }
        let moves = render(transfer, wording, &mut text);
        if kept_bytes < MOST_KEPT_BYTES {
            kept_bytes += text.len() + ENTRY_BYTES;
            let text = text.clone().leak();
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
