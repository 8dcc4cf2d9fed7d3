//! Writes answers of about a kilobyte, in the manner of a language model: a list among prose.

use anyhow::Result;
use hanoi::{Move, Puzzle};

const OPENINGS: [&str; 3] = [
    "This is the classic Tower of Hanoi puzzle. Only one disk may be moved at a time, and a larger \
     disk may never be placed on top of a smaller one. With \\(n\\) disks the minimum is \
     \\(2^n - 1\\) moves.\n\n### Setup\n- **A** is the source, and holds all the disks.\n\
     - **B** is the auxiliary peg.\n- **C** is the target.\n\n### Moves\n",
    "To solve this, think recursively: first move the smaller disks out of the way, then move the \
     largest disk to its destination, and finally put the smaller disks back on top of it. Let's \
     label the pegs A, B and C, and number the disks from 1 (the smallest).\n\nHere is the \
     sequence, step by step:\n\n",
    "Sure! We need to get the whole tower from peg A to peg C, using peg B as a helper.\n\n\
     **Rules:**\n1. Move one disk at a time.\n2. Only the top disk of a stack can move.\n\
     3. No disk may lie on a smaller one.\n\nThe shortest solution is as follows:\n\n",
];

const CLOSINGS: [&str; 2] = [
    "\nAll the disks are now on the target peg, in their original order, and no rule was broken on \
     the way. This is the minimum: the largest disk has to move at least once, and before and \
     after that all the others have to be moved as a whole.\n",
    "\n### Why this works\nEach stage reduces the problem to a smaller one of the same kind, so the \
     number of moves doubles (plus one) with every disk that is added.\n\n**Final answer:** the \
     puzzle can be solved with the moves above. Let me know if you would like to see the code!\n",
];

/// The disks, and an answer for them. Every seventh lacks its last move.
pub fn answer(id: usize) -> Result<(u32, String)> {
    let disks = if id.is_multiple_of(5) { 4 } else { 3 };
    let mut moves = Vec::from_iter(Puzzle::classic(disks).solve()?.moves());
    if id.is_multiple_of(7) {
        moves.pop();
    }
    let mut text = OPENINGS[id % OPENINGS.len()].to_owned();
    for (index, &step) in moves.iter().enumerate() {
        text += &line(id % 4, index + 1, step);
    }
    Ok((disks, text + CLOSINGS[id % CLOSINGS.len()]))
}

fn line(style: usize, number: usize, step: Move) -> String {
    let disk = step.disk();
    let from = step.from();
    let to = step.to();
    match style {
        0 => format!("{number}. Move disk {disk} from peg {from} to peg {to}.\n"),
        1 => format!("{number}. **Move Disk {disk}** from **{from}** to **{to}**\n"),
        2 => format!("- Step {number}: take disk {disk} from {from} and place it on {to}.\n"),
        _ => format!("{number}. Disk {disk}: {from} → {to}\n   (Peg {to} now has it on top.)\n"),
    }
}
