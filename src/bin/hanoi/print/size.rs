//! Whether an output would fit, found without rendering it.

use anyhow::{Result, bail};
use foldhash::HashMap;
use hanoi::{BigUint, Solution, Transfer};
use indicatif::DecimalBytes;

use super::Wording;
use super::blocks::render;
use crate::io::Stdout;

/// Refuses moves that would fill the disk, which at this speed takes about a minute.
pub fn ensure_room(stdout: &Stdout, solution: &Solution, wording: &Wording) -> Result<()> {
    if let Some(free) = stdout.free_space()
        && let Some(size) = size_beyond(free, solution, wording)
    {
        bail!(
            "the moves take at least {}, but the file's disk has {} free; \
             print fewer with --limit, or write anyway with `| cat > FILE`",
            bytes_in_words(&size),
            DecimalBytes(free)
        );
    }
    Ok(())
}

fn bytes_in_words(size: &BigUint) -> String {
    if let Ok(bytes) = u64::try_from(size) {
        return DecimalBytes(bytes).to_string();
    }
    let digits = size.to_string();
    format!("{}.{}e{} bytes", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// If the moves take more than `room` bytes: a size above `room` that they take at least.
fn size_beyond(room: u64, solution: &Solution, wording: &Wording) -> Option<BigUint> {
    let (room, moves) = (BigUint::from(room), solution.move_count());
    let (shortest, longest) = wording.line_lengths().into_inner();
    let header = wording.header.len();
    if &moves * longest + header <= room {
        return None;
    }
    let mut size = moves * shortest + header;
    if size <= room {
        // Fewer than 2⁶⁴ moves are left here, so the recursion is shallow.
        let mut known = HashMap::default();
        let transfers = solution.transfers(u64::MAX);
        let sizes = transfers.map(|transfer| exact_size(transfer, wording, &mut known));
        size = sizes.sum::<BigUint>() + header;
    }
    (size > room).then_some(size)
}

fn exact_size(transfer: Transfer, wording: &Wording, known: &mut HashMap<Transfer, u128>) -> u128 {
    if let Some(&size) = known.get(&transfer) {
        return size;
    }
    let Some(steps) = transfer.steps() else {
        return render(transfer, wording).0.len() as u128;
    };
    let sizes = steps.map(|step| exact_size(step, wording, known));
    *known.entry(transfer).or_insert(sizes.iter().sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::template::Format;
    use hanoi::Puzzle;

    #[test]
    fn the_limit_is_exact_to_the_byte() {
        let solution = Puzzle::classic(12).solve().unwrap();
        let wording = Wording {
            header: "disk,from,to\n".to_owned(),
            template: Format::Csv.template(),
            names: "a,bb,ccc".parse().unwrap(),
            disks: 12,
        };
        let mut text = wording.header.clone().into_bytes();
        solution.moves().for_each(|step| wording.append(step, &mut text));
        let size = text.len() as u64;
        assert_eq!(size_beyond(size, &solution, &wording), None);
        assert_eq!(size_beyond(size - 1, &solution, &wording), Some(size.into()));
    }
}
