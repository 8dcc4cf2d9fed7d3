//! How large an output would be, found without rendering it.

use std::ops::RangeInclusive;

use foldhash::HashMap;
use hanoi::{BigUint, Call, Disk, Move, Peg, Solution};

use super::{Trace, Wording};
use crate::text::template::Field;

/// Bytes that the moves take at least, where the first `made` came before them. Where they may
/// exceed `room`, have no positions and are fewer than 2⁶⁴, it is exact.
pub fn of_moves(
    solution: &Solution,
    wording: &Wording,
    disks: u32,
    made: &BigUint,
    room: u64,
) -> BigUint {
    let moves = solution.move_count();
    let header = wording.header.as_ref().map_or(0, |header| header.len() + 1);
    let step_digits = digits_up_to(&(made + &moves)) - digits_up_to(made);
    let steps = wording.template.count(Field::Step) * step_digits;
    // A position has each disk's number, and a comma or a bracket after it.
    let position = digits_up_to(&disks.into()) + disks;
    let positions = &moves * wording.template.position_fields() * position;
    let besides_lines = header + steps + positions;

    let (shortest, longest) = line_lengths(wording, disks).into_inner();
    let surely_fits = &moves * longest + &besides_lines <= room.into();
    if surely_fits || u64::try_from(&moves).is_err() {
        return moves * shortest + besides_lines;
    }
    // So few moves make a shallow recursion.
    let mut known = HashMap::default();
    let lines: u128 = solution.calls().map(|call| of_call(call, wording, &mut known)).sum();
    lines + besides_lines
}

/// Bounds on the bytes in a line, without what a trace adds.
pub fn line_lengths(wording: &Wording, disks: u32) -> RangeInclusive<usize> {
    let names = &wording.names;
    let name_length = |&peg: &Peg| names.of(peg).len();
    let shortest = names.pegs().iter().min_by_key(name_length).unwrap_or(Peg::A);
    let longest = names.pegs().iter().max_by_key(name_length).unwrap_or(Peg::A);
    let length = |disk, peg| of_line(Move::new(Disk::new(disk), peg, peg), wording);
    length(1, shortest)..=length(disks, longest)
}

fn of_line(step: Move, wording: &Wording) -> usize {
    wording.line(step, &Trace::default()).len() + 1
}

fn of_call<'a>(call: Call<'a>, wording: &Wording, known: &mut HashMap<Call<'a>, u128>) -> u128 {
    if let Some(step) = call.as_move() {
        return of_line(step, wording) as u128;
    }
    if let Some(&size) = known.get(&call) {
        return size;
    }
    let size = call.parts().map(|part| of_call(part, wording, known)).sum();
    known.insert(call, size);
    size
}

/// The digits in all the numbers from 1 to `last`.
fn digits_up_to(last: &BigUint) -> BigUint {
    let width = last.to_string().len();
    // Each has `width`, less one for every power of ten above it.
    let sum_of_the_powers = (BigUint::from(10u8).pow(width as u32) - 1u8) / 9u8;
    (last + 1u8) * width - sum_of_the_powers
}

#[cfg(test)]
mod tests {
    use hanoi::Puzzle;

    use super::*;
    use crate::print::plain;

    #[test]
    fn the_size_is_exact_to_the_byte_or_with_positions_just_below() {
        let puzzle = Puzzle::classic(12);
        for (template, percent) in
            [("{disk},{from},{to}", 100), ("{step}{step}", 100), ("{after}", 75)]
        {
            let wording = Wording {
                header: Some("header".to_owned()),
                template: template.parse().unwrap(),
                names: "a,bb,ccc".parse().unwrap(),
            };
            for made in [0u8, 9, 10, 250].map(BigUint::from) {
                let (skipped, solution) = puzzle.solve().unwrap().split_at(&made);
                let trace =
                    Trace::new(&wording.template, &puzzle.start().after(&skipped).unwrap(), &made);
                let mut text = Vec::new();
                plain::print(&solution, &wording, trace, &mut text).unwrap();
                let size = usize::try_from(of_moves(&solution, &wording, 12, &made, 0)).unwrap();
                assert!((text.len() * percent / 100..=text.len()).contains(&size), "{template}");
            }
        }
    }
}
