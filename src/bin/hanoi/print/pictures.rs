//! A solution as a sequence of pictures.

use std::io::{self, BufWriter, Write};

use hanoi::{BigUint, Position, Solution};

use crate::text::board::Board;
use crate::text::names::Names;
use crate::text::words::numbered_move;

/// Draws `position`, which the first `made` moves led to, and then each later one under its move.
pub fn print(
    (mut position, mut made): (Position, BigUint),
    rest: &Solution,
    names: &Names,
    output: impl Write,
    mut advance: impl FnMut(u64),
) -> io::Result<()> {
    let (board, mut output) = (Board::new(&position, names), BufWriter::new(output));
    output.write_all(board.draw(&position).as_bytes())?;
    for step in rest {
        position.play(None, step.from(), step.to()).expect("the solver's moves are legal");
        made += 1u8;
        write!(output, "\n{}\n{}", numbered_move(step, &made, names), board.draw(&position))?;
        advance(1);
    }
    output.flush()
}
