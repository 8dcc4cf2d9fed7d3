//! How large an output would be, found without rendering it.

use foldhash::HashMap;
use hanoi::{BigUint, Call, Solution};

use super::Wording;
use super::template::Field;

/// Bytes that the moves take at least, where the first `made` came before them. Where they may
/// exceed `room`, have no positions and are fewer than 2⁶⁴, it is exact.
pub fn of_moves(solution: &Solution, wording: &Wording, made: &BigUint, room: u64) -> BigUint {
    let (moves, template) = (solution.move_count(), &wording.template);
    let steps = template.count(Field::Step) * (digits_up_to(&(made + &moves)) - digits_up_to(made));
    // A position has each disk's number, and a comma or a bracket after it.
    let position = digits_up_to(&wording.disks.into()) + wording.disks;
    let others = wording.header.len() + steps + &moves * template.position_fields() * position;
    let (shortest, longest) = wording.line_lengths().into_inner();
    if &moves * longest + &others <= room.into() || u64::try_from(&moves).is_err() {
        return moves * shortest + others;
    }
    // So few moves make a shallow recursion.
    let mut known = HashMap::default();
    solution.calls().map(|call| of_call(call, wording, &mut known)).sum::<u128>() + others
}

fn of_call<'a>(call: Call<'a>, wording: &Wording, known: &mut HashMap<Call<'a>, u128>) -> u128 {
    if let Some(step) = call.as_move() {
        return wording.line(step).text.len() as u128;
    }
    if let Some(&size) = known.get(&call) {
        return size;
    }
    let size = call.parts().map(|part| of_call(part, wording, known)).sum();
    *known.entry(call).or_insert(size)
}

/// The digits in all the numbers from 1 to `last`.
fn digits_up_to(last: &BigUint) -> BigUint {
    let width = last.to_string().len();
    // Each has `width`, less one for every power of ten above it.
    (last + 1u8) * width - (BigUint::from(10u8).pow(width as u32) - 1u8) / 9u8
}

#[cfg(test)]
mod tests {
    use hanoi::Puzzle;

    use super::*;
    use crate::print::{Trace, plain};

    #[test]
    fn the_size_is_exact_to_the_byte_or_with_positions_just_below() {
        let puzzle = Puzzle::classic(12);
        for (template, percent) in
            [("{disk},{from},{to}", 100), ("{step}{step}", 100), ("{after}", 75)]
        {
            let wording = Wording {
                header: "header\n".to_owned(),
                template: template.parse().unwrap(),
                names: "a,bb,ccc".parse().unwrap(),
                disks: 12,
            };
            for made in [0u8, 9, 10, 250].map(BigUint::from) {
                let (solution, mut text) = (puzzle.solve().unwrap().split_at(&made).1, Vec::new());
                let trace = Trace::new(&made, puzzle.position_after(&made).ok());
                plain::print(&solution, &wording, trace, &mut text, drop).unwrap();
                let size = usize::try_from(of_moves(&solution, &wording, &made, 0)).unwrap();
                assert!((text.len() * percent / 100..=text.len()).contains(&size), "{template}");
            }
        }
    }
}
