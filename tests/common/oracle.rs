//! Answers worked out in the plainest way, with none of the product's code.

/// The textbook recursion from peg 0 to peg 2, as `(disk, from, to)`.
pub fn textbook(disks: u32) -> Vec<(u32, usize, usize)> {
    fn solve(disk: u32, from: usize, to: usize, moves: &mut Vec<(u32, usize, usize)>) {
        if disk > 0 {
            solve(disk - 1, from, 3 - from - to, moves);
            moves.push((disk, from, to));
            solve(disk - 1, 3 - from - to, to, moves);
        }
    }
    let mut moves = Vec::new();
    solve(disks, 0, 2, &mut moves);
    moves
}

/// The textbook moves in the default wording.
pub fn textbook_text(disks: u32) -> String {
    let name = ["A", "B", "C"];
    let line = |(disk, from, to): (u32, usize, usize)| {
        format!("Move disk {disk} from {} to {}\n", name[from], name[to])
    };
    textbook(disks).into_iter().map(line).collect()
}
