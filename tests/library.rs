//! The library, through its public items.

mod oracle;

use std::collections::HashSet;

use hanoi::{
    BigUint, Disk, Error, Illegal, Move, Peg, PegCount, Position, Puzzle, Rule, move_tower,
    tower_move_count,
};
use oracle::State;
use proptest::collection::vec;
use proptest::prelude::*;

fn position(state: &State, pegs: usize) -> Position {
    let stacks = oracle::stacks(state, pegs).into_iter();
    let stacks = stacks.map(|stack| stack.into_iter().map(Disk::new).collect());
    Position::new(state.len() as u32, stacks.collect()).unwrap()
}

fn between(start: &State, goal: &State, pegs: usize) -> Puzzle {
    Puzzle::new(position(start, pegs), position(goal, pegs)).unwrap()
}

fn towers(disks: usize, pegs: usize, from: usize, to: usize) -> Puzzle {
    between(&vec![from; disks], &vec![to; disks], pegs)
}

fn moves(puzzle: &Puzzle) -> Vec<(u32, usize, usize)> {
    puzzle.solve().unwrap().moves().map(triple).collect()
}

fn count(disks: usize, pegs: usize) -> u128 {
    let count = tower_move_count(disks as u32, PegCount::new(pegs).unwrap());
    count.try_into().unwrap()
}

fn triple(step: Move) -> (u32, usize, usize) {
    (step.disk().number(), step.from().index(), step.to().index())
}

/// Plays the solution through the rules, and returns its length.
fn replay(puzzle: &Puzzle) -> usize {
    let solution = puzzle.solve().unwrap();
    let mut position = puzzle.start().clone();
    let played = solution.moves().map(|step| {
        let result = position.play_under(puzzle.rule(), Some(step.disk()), step.from(), step.to());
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
        assert_eq!(moves(&puzzle), oracle::textbook(disks));
        assert_eq!(replay(&puzzle), (1 << disks) - 1);
    }
}

#[test]
fn the_textbook_function_takes_a_shortest_legal_way_between_any_pegs() {
    for disks in 0..=6 {
        for [from, to, via] in [[0, 2, 1], [0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            let puzzle = towers(disks, 3, from, to);
            let mut position = puzzle.start().clone();
            let mut made = Vec::new();
            let peg = |index: usize| Peg::new(index as u8);
            move_tower(disks as u32, peg(from), peg(to), peg(via), &mut |step| {
                position.apply(step).unwrap();
                made.push(triple(step));
            });
            assert_eq!(&position, puzzle.goal());
            assert_eq!(made.len(), oracle::distances(&vec![from; disks], 3)[&vec![to; disks]]);
            assert_eq!(made, moves(&puzzle));
        }
    }
}

#[test]
fn a_move_is_applied_just_if_it_is_listed_as_legal() {
    for (rule, forbidden) in rules() {
        for state in oracle::distances(&vec![0; 2], 3).into_keys() {
            let before = position(&state, 3);
            let listed = Vec::from_iter(before.legal_moves_under(rule));
            for number in 0..18 {
                let [disk, from, to] = [number / 9, number / 3 % 3, number % 3];
                let is_legal = state[disk] == from
                    && oracle::may_move(&state, disk, to)
                    && !forbidden.contains(&(from, to));
                let pegs = [from, to].map(|index| Peg::new(index as u8));
                let step = Move::new(Disk::new(disk as u32 + 1), pegs[0], pegs[1]);
                let mut after = before.clone();
                assert_eq!(after.apply_under(rule, step).is_ok(), is_legal);
                assert_eq!(after != before, is_legal);
                assert_eq!(listed.contains(&step), is_legal);
            }
        }
    }
    // The rule is tried before the disks are looked at.
    let from_nothing = Move::new(Disk::new(1), Peg::C, Peg::A);
    let refusal = position(&vec![0], 3).apply_under(Rule::ADJACENT, from_nothing);
    assert_eq!(refusal, Err(Illegal::Forbidden { from: Peg::C, to: Peg::A }));
}

#[test]
fn a_move_is_read_as_it_is_written_and_in_no_other_way() {
    for (disk, from, to) in [(1, 0, 2), (10_000, 8, 3), (0, 1, 1), (u32::MAX, 25, 255)] {
        let step = Move::new(Disk::new(disk), Peg::new(from), Peg::new(to));
        assert_eq!(step.to_string().parse(), Ok(step));
    }
    for text in [
        "",
        "A to C",
        "Move disk 1 from A to",
        "Move disk 1 from a to c",
        "Move disk 01 from A to C",
        "Move disk +1 from A to C",
        "Move disk 4294967296 from A to C",
        "Move disk 1 from left to C",
        "Move disk 1 from A to C\n",
        "Move disk 1 from A to B to C",
    ] {
        assert_eq!(text.parse::<Move>(), Err(Error::NotAMove), "{text}");
    }
}

#[test]
fn a_peg_is_read_as_it_is_written_in_either_case() {
    for peg in (0..=u8::MAX).map(Peg::new) {
        assert_eq!(peg.to_string().parse(), Ok(peg));
        assert_eq!(peg.to_string().to_lowercase().parse(), Ok(peg));
    }
    for text in ["", "AB", "1", " A", "é", "#", "#2", "#026", "#+26", "#256"] {
        assert_eq!(text.parse::<Peg>(), Err(Error::NotAPeg), "{text}");
    }
}

#[test]
fn tall_towers_are_counted_and_ended_without_their_moves() {
    let moves = |disks| Puzzle::classic(disks).solve().unwrap().moves();
    assert_eq!(moves(usize::BITS).count(), usize::MAX);
    assert_eq!(moves(10_000).last().map(triple), Some((1, 1, 2)));
    assert_eq!(moves(9_999).last().map(triple), Some((1, 0, 2)));
}

#[test]
#[should_panic = "outnumber a usize"]
fn a_count_that_overflows_is_never_wrong() {
    Puzzle::classic(usize::BITS + 1).solve().unwrap().moves().count();
}

#[test]
#[should_panic = "capacity overflow"]
fn collecting_64_disks_fails_at_once() {
    let _: Vec<Move> = Puzzle::classic(64).solve().unwrap().moves().collect();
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
fn every_pair_of_positions_is_joined_as_briefly_as_a_search_joins_it() {
    // OEIS A290004: half the sum of the distances between all ordered pairs.
    for (disks, half_sum) in (1..).zip([3, 72, 1419, 26580, 487839]) {
        let mut sum = 0;
        for start in oracle::distances(&vec![0; disks], 3).keys() {
            for (goal, distance) in oracle::distances(start, 3) {
                let length = replay(&between(start, &goal, 3));
                assert_eq!(length, distance, "{start:?} to {goal:?}");
                sum += length;
            }
        }
        assert_eq!(sum, 2 * half_sum);
    }
}

#[test]
fn the_largest_disk_moves_twice_only_where_that_is_shorter() {
    let moves_of = |disk, puzzle| moves(&puzzle).iter().filter(|step| step.0 == disk).count();
    assert_eq!(moves_of(3, between(&vec![0, 0, 2], &vec![1, 2, 0], 3)), 2);
    // Both ways take three moves.
    assert_eq!(moves_of(2, between(&vec![1, 0], &vec![0, 1], 3)), 1);
}

#[test]
fn four_peg_towers_are_moved_as_briefly_as_a_search_moves_them() {
    for disks in 1..=6 {
        let distance = oracle::distances(&vec![0; disks], 4)[&vec![3; disks]];
        assert_eq!(replay(&towers(disks, 4, 0, 3)), distance);
    }
}

#[test]
fn counts_on_more_pegs_match_the_published_ones() {
    let oeis_a007664 = "1 3 5 9 13 17 25 33 41 49 65 81 97 113 129 161 193 225 257 289";
    let oeis_a007665 = "1 3 5 7 11 15 19 23 27 31 39 47 55 63 71 79 87 95 103 111";
    for (pegs, published) in [(4, oeis_a007664), (5, oeis_a007665)] {
        let counts = Vec::from_iter((1..=20).map(|disks| count(disks, pegs).to_string()));
        assert_eq!(counts.join(" "), published);
    }
    // UVa 10254.
    assert_eq!((count(28, 4), count(64, 4)), (769, 18433));
}

#[test]
fn the_closed_forms_agree_with_the_textbook_table() {
    let table = oracle::frame_stewart_table(120);
    for pegs in 3..=9 {
        for disks in 0..=120 {
            let length = table[pegs][disks].0;
            assert_eq!(count(disks, pegs), length, "{disks} disks on {pegs} pegs");
            if (1..5000).contains(&length) {
                let (from, to) = (disks % pegs, (disks + 2) % pegs);
                let (tower, board) = (Vec::from_iter(1..=disks as u32), Vec::from_iter(0..pegs));
                let puzzle = towers(disks, pegs, from, to);
                let expected = oracle::frame_stewart(&table, &tower, (from, to), &board);
                assert!(moves(&puzzle) == expected, "{disks} disks on {pegs} pegs");
                assert_eq!(replay(&puzzle) as u128, length);
            }
        }
    }
}

#[test]
fn what_cannot_be_made_or_solved_says_why() {
    let (four, stray) = (PegCount::new(4).unwrap(), Peg::new(4));
    assert_eq!(Position::tower(2, four, stray), Err(Error::NoSuchPeg(stray)));
    for other in [position(&vec![0; 3], 3), position(&vec![0; 2], 4)] {
        let mismatch = Puzzle::new(position(&vec![0; 2], 3), other);
        assert_eq!(mismatch, Err(Error::DifferentBoards));
    }
    assert_eq!(towers(2, 4, 0, 3).with_rule(Rule::CYCLIC), Err(Error::RuleNeedsThreePegs));
    assert_eq!(Rule::CLASSIC.forbid(Peg::A, stray), Err(Error::NoSuchPeg(stray)));
    let scattered = between(&[vec![1], vec![0; 16]].concat(), &vec![3; 17], 4);
    assert_eq!(scattered.solve().err(), Some(Error::NoKnownSolution));
    assert_eq!(scattered.position_after(&BigUint::ZERO).as_ref(), Ok(scattered.start()));
    assert_eq!(replay(&between(&vec![0, 1], &vec![0, 1], 4)), 0);
    let past_the_end = Puzzle::classic(3).position_after(&8u8.into());
    assert_eq!(past_the_end, Err(Error::PastTheEnd(7u8.into())));
}

#[test]
fn the_iterator_jumps_to_the_middle_of_ten_thousand_disks() {
    let mut moves = Puzzle::classic(10_000).solve().unwrap().moves();
    moves.next();
    moves.jump(&((BigUint::from(1u8) << 9999u32) - 2u8));
    assert_eq!(moves.next().map(triple), Some((10_000, 0, 2)));
    assert_eq!(moves.nth((1 << 30) - 1).unwrap().disk(), Disk::new(31));
}

#[test]
fn a_position_is_read_back_and_knows_its_disks_and_moves() {
    for state in oracle::distances(&vec![0; 3], 4).keys() {
        let position = position(state, 4);
        assert_eq!(position.to_string(), oracle::json(state, 4));
        assert_eq!(
            format!(" {:?}\n", oracle::stacks(state, 4)).replace('[', "[ ").parse(),
            Ok(position.clone())
        );

        let pegs = [0, 1, 2, 3, 4].map(|disk| position.peg_of(Disk::new(disk)).map(Peg::index));
        assert_eq!(pegs, [None, Some(state[0]), Some(state[1]), Some(state[2]), None]);

        let all = (0..3).flat_map(|disk| (0..4).map(move |to| (disk, to)));
        let legal = all.filter(|&(disk, to)| oracle::may_move(state, disk, to));
        let mut legal = Vec::from_iter(legal.map(|(disk, to)| (disk as u32 + 1, state[disk], to)));
        legal.sort_by_key(|&(_, from, to)| (from, to));
        assert_eq!(Vec::from_iter(position.legal_moves().map(triple)), legal);
    }
    for text in
        ["", "[]", "[[1],[],[],]", "[[1][],[]]", "[[1,],[],[]]", "[[01],[],[]]", "[[1],[],[]]]"]
    {
        assert_eq!(text.parse::<Position>(), Err(Error::NotAPosition), "{text}");
    }
    assert_eq!("[[4000000000],[],[]]".parse::<Position>(), Err(Error::MissingDisk(Disk::new(1))));
}

#[test]
fn moves_and_calls_say_what_they_are() {
    let solution = Puzzle::classic(3).solve().unwrap();
    let first = Move::new(Disk::new(1), Peg::A, Peg::C);
    assert_eq!(solution.clone().into_iter().next(), Some(first));
    assert_eq!(first.to_string(), "Move disk 1 from A to C");
    let last = solution.calls().flat_map(|whole| whole.parts()).last().unwrap();
    assert_eq!(
        (last.disks(), last.from(), last.to()),
        (Disk::new(1)..=Disk::new(2), Peg::B, Peg::C)
    );
    assert_eq!(HashSet::from([2, 3, 2].map(Puzzle::classic)).len(), 2);
}

#[test]
fn the_size_hint_is_exact_until_it_overflows() {
    let mut moves = Puzzle::classic(usize::BITS + 1).solve().unwrap().moves();
    assert_eq!(moves.size_hint(), (usize::MAX, None));
    moves.nth(usize::MAX);
    assert_eq!(moves.size_hint(), (usize::MAX, Some(usize::MAX)));
    moves.next();
    assert_eq!(moves.size_hint(), (usize::MAX - 1, Some(usize::MAX - 1)));
}

/// Every rule, and the moves that it forbids.
fn rules() -> Vec<(Rule, Vec<(usize, usize)>)> {
    let all = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let rule = |set: usize| {
        let forbidden =
            Vec::from_iter((0..6).filter(|bit| set >> bit & 1 == 1).map(|bit| all[bit]));
        let forbid =
            |rule: Rule, &(from, to)| rule.forbid(Peg::new(from as u8), Peg::new(to as u8));
        Some((forbidden.iter().try_fold(Rule::CLASSIC, forbid).ok()?, forbidden))
    };
    (0..64).filter_map(rule).collect()
}

#[test]
fn under_each_rule_every_pair_is_joined_as_briefly_as_a_search_joins_it() {
    assert_eq!(rules().len(), 18);
    let states = (1..=4).flat_map(|disks| oracle::distances(&vec![0; disks], 3).into_keys());
    // A start with disk 4 elsewhere is one of these under another rule, with the pegs renamed.
    let starts = Vec::from_iter(states.filter(|state| state.get(3).is_none_or(|&peg| peg == 0)));
    for (rule, forbidden) in rules() {
        for start in &starts {
            let distances = oracle::distances_without(start, 3, &forbidden);
            assert_eq!(distances.len(), 3usize.pow(start.len() as u32));
            for (goal, distance) in distances {
                let length = replay(&between(start, &goal, 3).with_rule(rule).unwrap());
                assert_eq!(length, distance, "{start:?} to {goal:?} without {forbidden:?}");
            }
        }
    }
}

#[test]
fn the_named_rules_are_among_them() {
    for named in
        [(Rule::ADJACENT, vec![(0, 2), (2, 0)]), (Rule::CYCLIC, vec![(0, 2), (1, 0), (2, 1)])]
    {
        assert!(rules().contains(&named));
        assert_eq!(named.0.forbid(Peg::A, Peg::C), Ok(named.0));
        assert!(named.0.allows(Peg::A, Peg::new(5)));
    }
}

#[test]
fn calls_are_equal_where_their_moves_are() {
    let solve = |rule| Puzzle::classic(2).with_rule(rule).unwrap().solve().unwrap();
    let solutions = [Rule::CLASSIC, Rule::ADJACENT].map(solve);
    let [classic, adjacent] = solutions.each_ref().map(|solution| solution.calls().next().unwrap());
    let parts = Vec::from_iter(adjacent.parts());
    assert!(classic != adjacent && parts[0] == parts[4] && parts[0] != parts[2]);
    let first = Move::new(Disk::new(2), Peg::A, Peg::B);
    assert_eq!([parts[0].as_move(), parts[1].as_move()], [None, Some(first)]);
}

#[test]
fn under_a_rule_a_disk_goes_direct_on_a_tie() {
    let rule = Rule::CLASSIC.forbid(Peg::A, Peg::C).unwrap();
    // Disk 2 could as well go from C to A by way of B.
    let puzzle = between(&vec![0, 2], &vec![2, 0], 3).with_rule(rule).unwrap();
    assert_eq!(moves(&puzzle), [(1, 0, 1), (2, 2, 0), (1, 1, 2)]);
}

#[test]
fn under_a_rule_tall_towers_are_counted_and_sought_exactly() {
    let adjacent = Puzzle::classic(450).with_rule(Rule::ADJACENT).unwrap();
    let (solution, third) = (adjacent.solve().unwrap(), BigUint::from(3u8).pow(449));
    assert_eq!(solution.move_count(), &third * 3u8 - 1u8);
    let (_, rest) = solution.split_at(&(&third * 2u8 - 1u8));
    assert_eq!((rest.move_count(), rest.moves().next().map(triple)), (third, Some((450, 1, 2))));
    assert_eq!(solution.moves().size_hint(), (usize::MAX, None));
    // The disk of a move is one more than the power of three in its number.
    for power in [0, 99, 100, 250] {
        let number = BigUint::from(3u8).pow(power) * BigUint::from(7u8).pow(100);
        let (before, rest) = solution.split_at(&(&number - 1u8));
        assert_eq!(rest.moves().next().map(Move::disk), Some(Disk::new(power + 1)));
        assert_eq!(before.move_count() + 1u8, number);
    }
}

#[test]
fn the_search_limit_counts_from_the_largest_disk_that_is_out_of_place() {
    for (pegs, limit) in (4..=9).zip([16, 14, 12, 11, 10, 9]) {
        let one_move = |disk: usize| {
            let [start, goal] =
                [1, 2].map(|peg| [vec![0; disk - 1], vec![peg], vec![3; 5]].concat());
            between(&start, &goal, pegs)
        };
        assert_eq!(moves(&one_move(limit)), [(limit as u32, 1, 2)]);
        let none = [towers(20, pegs, 0, 1), between(&vec![0, 1], &vec![2, 2], 3)];
        assert_eq!(none.map(|puzzle| puzzle.disks_to_search()), [0, 0]);
        assert_eq!(one_move(limit).disks_to_search(), limit as u32);
        assert_eq!(one_move(limit + 1).solve().err(), Some(Error::NoKnownSolution));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(12))]

    #[test]
    fn the_search_takes_the_first_shortest_way(seed in vec((0..2520usize, 0..2520usize), 1..=6)) {
        for (pegs, most) in (4..=9).zip([6, 5, 4, 4, 3, 3]) {
            let (start, goal) = seed.iter().take(most).map(|(a, b)| (a % pegs, b % pegs)).unzip();
            let puzzle = between(&start, &goal, pegs);
            if !puzzle.is_between_towers() {
                prop_assert_eq!(moves(&puzzle), oracle::first_shortest_way(&start, &goal, pegs));
            }
        }
    }
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let positions = vec((0..3usize, 0..3usize), 0..12).prop_map(|pegs| {
        let (start, goal) = pegs.into_iter().unzip();
        between(&start, &goal, 3)
    });
    let more_pegs = (0..40usize, 4..=9usize, 0..4usize, 0..4usize);
    let ruled = (vec((0..3usize, 0..3usize), 0..8), prop::sample::select(rules())).prop_map(
        |(pegs, (rule, _))| {
            let (start, goal) = pegs.into_iter().unzip();
            between(&start, &goal, 3).with_rule(rule).unwrap()
        },
    );
    prop_oneof![
        positions,
        ruled,
        more_pegs.prop_map(|(n, pegs, from, to)| towers(n, pegs, from, to))
    ]
}

proptest! {
    #![proptest_config(oracle::seeded(400))]

    #[test]
    fn seeking_equals_iterating(puzzle in any_puzzle(), place: prop::sample::Index, hop in 0..300usize) {
        let solution = puzzle.solve().unwrap();
        let all = Vec::from_iter(solution.moves());
        let place = place.index(all.len() + 1);

        let (before, after) = solution.split_at(&place.into());
        prop_assert_eq!(Vec::from_iter(before.moves()), &all[..place]);
        prop_assert_eq!(Vec::from_iter(after.moves()), &all[place..]);

        let mut moves = solution.moves();
        prop_assert_eq!(moves.nth(place), all.get(place).copied());
        let left = all.len().saturating_sub(place + 1);
        prop_assert_eq!(moves.size_hint(), (left, Some(left)));
        prop_assert_eq!(moves.clone().count(), left);
        prop_assert_eq!(moves.clone().last(), all[all.len() - left..].last().copied());
        prop_assert_eq!(moves.nth(hop), all.get(place + 1 + hop).copied());

        let mut position = puzzle.start().clone();
        for step in &all[..place] {
            position.play(None, step.from(), step.to()).unwrap();
        }
        prop_assert_eq!(puzzle.position_after(&place.into()), Ok(position));
    }
}

#[test]
fn moves_that_do_not_fit_a_position_lead_nowhere() {
    let after = |puzzle: Puzzle| position(&vec![0; 2], 3).after(&puzzle.solve().unwrap());
    assert_eq!(after(towers(1, 3, 0, 1)), Ok(position(&vec![1, 0], 3)));
    assert_eq!(after(towers(3, 3, 0, 1)), Err(Error::NoSuchDisk(Disk::new(3))));
    assert_eq!(after(towers(2, 4, 0, 3)), Err(Error::NoSuchPeg(Peg::new(3))));
}
