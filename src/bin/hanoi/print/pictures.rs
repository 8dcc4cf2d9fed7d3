//! Prints a solution as a sequence of pictures.

use std::io::{self, BufWriter, Write};

use hanoi::{BigUint, Move, Position};

use super::board::Board;
use crate::text::names::Names;
use crate::text::words::numbered_move;

/// Draws `position`, and then writes each of the `rest` of the moves with the position after it.
///
/// `made` is the number of moves that led to `position`.
pub fn print(
    mut position: Position,
    mut made: BigUint,
    rest: impl IntoIterator<Item = Move>,
    names: &Names,
    output: impl Write,
) -> io::Result<()> {
    let board = Board::new(&position, names);
    let mut output = BufWriter::new(output);
    output.write_all(board.draw(&position).as_bytes())?;
    for step in rest {
        position.apply(step).expect("the solver's moves are legal");
        made += 1u8;
        write!(output, "\n{}\n{}", numbered_move(step, &made, names), board.draw(&position))?;
    }
    output.flush()
}
