//! The library, through its public items.

mod common;

use common::oracle;
use hanoi::{BigUint, Move, Puzzle};

fn triple(step: Move) -> (u32, usize, usize) {
    (step.disk().number(), step.from().index(), step.to().index())
}

/// Plays the solution through the rules, and returns its length.
fn replay(puzzle: &Puzzle) -> usize {
    let solution = puzzle.solve().unwrap();
    let mut position = puzzle.start().clone();
    let played = solution.moves().map(|step| {
        let result = position.play(Some(step.disk()), step.from(), step.to());
        assert_eq!(result, Ok(step));
    });
    let length = played.count();
    assert_eq!(&position, puzzle.goal());
    assert_eq!(solution.move_count(), BigUint::from(length));
    length
}

#[test]
fn the_iterator_makes_the_textbook_moves_and_they_are_legal() {
    for disks in 0..=12 {
        let puzzle = Puzzle::classic(disks);
        let moves = Vec::from_iter(puzzle.solve().unwrap().moves().map(triple));
        assert_eq!(moves, oracle::textbook(disks));
        assert_eq!(replay(&puzzle), (1 << disks) - 1);
    }
}

#[test]
fn ten_thousand_disks_need_little_stack() {
    let first_disks = || {
        let moves = Puzzle::classic(10_000).solve().unwrap().moves();
        Vec::from_iter(moves.take(16).map(|step| step.disk().number()))
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    let disks = thread.spawn(first_disks).unwrap().join().unwrap();
    // OEIS A001511.
    assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]);
}

#[test]
fn transfers_keep_to_their_size_and_hold_the_same_moves() {
    let solution = Puzzle::classic(6).solve().unwrap();
    for (most_moves, pieces) in [(0, 63), (6, 31), (7, 15), (63, 1)] {
        let mut moves = Vec::new();
        for transfer in solution.transfers(most_moves) {
            transfer.for_each_move(&mut |step| moves.push(triple(step)));
        }
        assert_eq!(moves, oracle::textbook(6));
        assert_eq!(solution.transfers(most_moves).count(), pieces);
    }
}
