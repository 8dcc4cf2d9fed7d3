//! Answers worked out in the plainest way, with none of the product's code.
#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::{BTreeMap, VecDeque};

use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time, and write no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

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

/// The peg of each disk, smallest first.
pub type State = Vec<usize>;

/// The fewest moves from `start` to every state, by breadth-first search.
pub fn distances(start: &State, pegs: usize) -> BTreeMap<State, usize> {
    distances_without(start, pegs, &[])
}

/// The same where no disk may move between these pegs, as `(from, to)`.
pub fn distances_without(
    start: &State,
    pegs: usize,
    forbidden: &[(usize, usize)],
) -> BTreeMap<State, usize> {
    let mut found = BTreeMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        for (disk, to) in (0..state.len()).flat_map(|disk| (0..pegs).map(move |to| (disk, to))) {
            let mut next = state.clone();
            next[disk] = to;
            let is_allowed = !forbidden.contains(&(state[disk], to));
            if is_allowed && may_move(&state, disk, to) && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

/// Of the shortest ways, the one that always moves the smallest disk that can, to the first peg.
pub fn first_shortest_way(start: &State, goal: &State, pegs: usize) -> Vec<(u32, usize, usize)> {
    let (distances, mut state) = (distances(goal, pegs), start.clone());
    let step = |left| {
        let mut all = (0..state.len()).flat_map(|disk| (0..pegs).map(move |to| (disk, to)));
        let is_nearer = |&(disk, to): &(usize, usize)| {
            let mut next = state.clone();
            next[disk] = to;
            may_move(&state, disk, to) && distances[&next] == left
        };
        let (disk, to) = all.find(is_nearer).unwrap();
        (disk as u32 + 1, std::mem::replace(&mut state[disk], to), to)
    };
    (0..distances[start]).rev().map(step).collect()
}

/// Whether no smaller disk is in the way of the one at index `disk`, at either end.
pub fn may_move(state: &State, disk: usize, to: usize) -> bool {
    state[disk] != to && state[..disk].iter().all(|&peg| peg != state[disk] && peg != to)
}

/// The disks on each peg, bottom to top.
pub fn stacks(state: &State, pegs: usize) -> Vec<Vec<u32>> {
    let on = |peg| (1..=state.len() as u32).rev().filter(move |&d| state[d as usize - 1] == peg);
    (0..pegs).map(|peg| on(peg).collect()).collect()
}

pub fn json(state: &State, pegs: usize) -> String {
    format!("{:?}", stacks(state, pegs)).replace(' ', "")
}

/// Frame–Stewart by the textbook's table: for each number of pegs and of disks, the moves and
/// the fewest parked disks that reach them.
pub fn frame_stewart_table(disks: usize) -> Vec<Vec<(u128, usize)>> {
    let mut table = vec![vec![(0, 0), (1, 0)]; 10];
    table[2].resize(disks + 1, (u128::MAX / 4, 0));
    for pegs in 3..=9 {
        for n in 2..=disks {
            let ways = (1..n).map(|k| (2 * table[pegs][k].0 + table[pegs - 1][n - k].0, k));
            let best = ways.min().unwrap();
            table[pegs].push(best);
        }
    }
    table
}

/// The moves of `disks` in the table's order, parking on the first free one of `pegs`.
pub fn frame_stewart(
    table: &[Vec<(u128, usize)>],
    disks: &[u32],
    (from, to): (usize, usize),
    pegs: &[usize],
) -> Vec<(u32, usize, usize)> {
    if let [disk] = disks {
        return vec![(*disk, from, to)];
    }
    let (upper, lower) = disks.split_at(table[pegs.len()][disks.len()].1);
    let spare = *pegs.iter().find(|&&peg| peg != from && peg != to).unwrap();
    let others = Vec::from_iter(pegs.iter().copied().filter(|&peg| peg != spare));
    [
        frame_stewart(table, upper, (from, spare), pegs),
        frame_stewart(table, lower, (from, to), &others),
        frame_stewart(table, upper, (spare, to), pegs),
    ]
    .concat()
}

/// Plays `(disk, from, to)` from a tower on peg 0, up to the first illegal move. Returns how many
/// were legal, and where they lead. Disk 0 stands for whichever is on top.
pub fn replay(disks: u32, moves: &[(u32, usize, usize)]) -> (usize, State) {
    let mut state = vec![0; disks as usize];
    let legal = moves.iter().take_while(|&&(named, from, to)| {
        let top = state.iter().position(|&peg| peg == from);
        let is_legal =
            |&top: &usize| may_move(&state, top, to) && [0, top as u32 + 1].contains(&named);
        top.filter(is_legal).map(|disk| state[disk] = to).is_some()
    });
    (legal.count(), state)
}
