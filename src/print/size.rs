//! Whether an output would fit, found without rendering it.

use foldhash::HashMap;
use hanoi::{BigUint, Solution, Transfer};

use super::Wording;
use super::blocks::render;

/// If the moves take more than `room` bytes: a size above `room` that they take at least.
pub fn size_beyond(room: u64, solution: &Solution, wording: &Wording) -> Option<BigUint> {
    let (room, moves) = (BigUint::from(room), solution.move_count());
    let (shortest, longest) = wording.line_lengths().into_inner();
    if &moves * longest <= room {
        return None;
    }
    let mut size = moves * shortest;
    if size <= room {
        // Fewer than 2⁶⁴ moves are left here, so the recursion is shallow.
        let mut known = HashMap::default();
        let transfers = solution.transfers(u64::MAX);
        size = (transfers.map(|transfer| exact_size(transfer, wording, &mut known))).sum();
    }
    (size > room).then_some(size)
}

fn exact_size(transfer: Transfer, wording: &Wording, known: &mut HashMap<Transfer, u128>) -> u128 {
    if let Some(&size) = known.get(&transfer) {
        return size;
    }
    let Some(steps) = transfer.steps() else {
        let mut line = Vec::new();
        render(transfer, wording, &mut line);
        return line.len() as u128;
    };
    let sizes = steps.map(|step| exact_size(step, wording, known));
    *known.entry(transfer).or_insert(sizes.iter().sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanoi::Puzzle;

    #[test]
    fn the_limit_is_exact_to_the_byte() {
        let (solution, wording) = (Puzzle::classic(12).solve().unwrap(), Wording { disks: 12 });
        // 4,095 lines of 24 bytes, and a second digit in the 7 moves of disks 10 to 12.
        let size = 4095 * 24 + 7;
        assert_eq!(size_beyond(size, &solution, &wording), None);
        assert_eq!(
            size_beyond(size - 1, &solution, &wording),
            Some(size.into())
        );
    }
}
