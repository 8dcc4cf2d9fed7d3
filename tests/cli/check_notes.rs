//! `hanoi check`: where a list went wrong, and what it would be right for.

use predicates::boolean::PredicateBooleanExt;
use predicates::str::{contains, starts_with};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use crate::common::{check, check_json, oracle, output, seeded};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    FirstCallSwapped,
    SecondCallSwapped,
    PrintsFirst,
    StopsEarly,
    StopsLate,
}

/// What a student's recursion prints.
fn recursion(disk: i32, [from, to, spare]: [char; 3], bug: Bug) -> String {
    let last = i32::from(bug == Bug::StopsEarly) - i32::from(bug == Bug::StopsLate);
    if disk == last {
        return String::new();
    }
    let first = if bug == Bug::FirstCallSwapped { [from, to, spare] } else { [from, spare, to] };
    let second = if bug == Bug::SecondCallSwapped { [spare, from, to] } else { [spare, to, from] };
    let [first, second] = [first, second].map(|pegs| recursion(disk - 1, pegs, bug));
    let line = format!("Move disk {disk} from {from} to {to}\n");
    if bug == Bug::PrintsFirst { line + &first + &second } else { first + &line + &second }
}

#[test]
fn a_students_bug_gets_the_message_that_leads_to_it() {
    for (bug, verdict, note) in [
        (
            Bug::FirstCallSwapped,
            "illegal: move 2",
            "\nExpected as move 1: Move disk 1 from A to B\n",
        ),
        (
            Bug::SecondCallSwapped,
            "illegal: move 4",
            "\nExpected as move 3: Move disk 1 from B to C\n",
        ),
        (Bug::PrintsFirst, "illegal: move 1", "\nExpected as move 1: Move disk 1 from A to B\n"),
        (
            Bug::StopsEarly,
            "illegal: move 1",
            "right for 3 disks instead of 4 if disk 2 were the smallest; it never moves disk 1",
        ),
        (Bug::StopsLate, "illegal: move 16", "right for 5 disks"),
    ] {
        let list = recursion(4, ['A', 'C', 'B'], bug);
        check(["4"], list).code(1).stdout(starts_with(verdict)).stdout(contains(note));
    }
    // The loop on the move's bits, without its correction for an even number of disks.
    let pegs = |k: u32| format!("{} {}\n", (k & (k - 1)) % 3, ((k | (k - 1)) + 1) % 3);
    check(["4"], String::from_iter((1..16).map(pegs))).stdout(
        "wrong-peg: after 15 legal moves the tower is on peg 1, not peg 2
Note: move 1 is legal, but the shortest solution differs there.
Expected as move 1: Move disk 1 from 0 to 1\n",
    );
    check(["1"], "A to A")
        .stdout(contains("Expected as move 1"))
        .stdout(contains("is legal").not());
    check(["1"], "disk 1 from A to C, C to B, B to C").stdout(
        "solved: 3 moves, where the minimum is 1
Note: the puzzle was already solved after 1 move, but the list goes on.\n",
    );
}

#[test]
fn a_list_for_another_tower_is_told_so() {
    for (ours, theirs, options) in
        [(4, 3, ""), (3, 4, ""), (2, 11, ""), (12, 10, ""), (5, 9, " --pegs 4")]
    {
        let list = output(&format!("{theirs}{options}"));
        let note = format!("would be right for {theirs} disks");
        let args = format!("{ours}{options}");
        check(args.split(' '), list.as_str()).code(1).stdout(contains(note));
        let (short, _) = list.trim_end().rsplit_once('\n').unwrap();
        check(args.split(' '), short).stdout(contains("would be right").not());
    }
    // Disk 2 goes away and comes back, which one disk alone would not allow.
    check(["2"], "A to C, A to B, B to A").stdout(contains("would be right").not());
    // One disk more could only have been on the start.
    check(["1"], "A to B, C to A, A to C, B to C").stdout(contains("would be right").not());
    check(["2", "--any-peg"], output("3 --to B")).stdout(contains("right for 3 disks"));
}

#[test]
fn disks_numbered_from_the_largest_are_noted() {
    for (disks, largest, wording) in [
        (3, 1, "Move disk # from % to &"),
        (4, 0, "#,%,&"),
        (9, 1, "Lege Scheibe # von % auf &"),
        (11, 1, "disk #: % -> &"),
    ] {
        let name = ["A", "B", "C"];
        let mut lines = Vec::from_iter(oracle::textbook(disks).iter().map(|&(disk, from, to)| {
            let line = wording.replace('#', &(disks - disk + largest).to_string());
            line.replace('%', name[from]).replace('&', name[to])
        }));
        let (size, list) = (disks.to_string(), lines.join("\n"));
        let note = || contains("would be right if disks were numbered from the largest");
        check([&size], list.as_str()).code(2).stdout(note());
        let template = wording.replace('#', "{disk}").replace('%', "{from}").replace('&', "{to}");
        check([&size, "--template", &template], list).code(1).stdout(note());

        // One wrong number, late in the list, in a line that has come before.
        let late = lines.len() - 1;
        lines[late] = lines[late].replacen(&(disks - 1 + largest).to_string(), "2", 1);
        check([&size], lines.join("\n")).stdout(contains("would be right").not());
    }
}

#[test]
fn a_disk_that_the_puzzle_lacks_is_called_that() {
    for (input, reason, words) in [
        ("Move disk 5 from A to C", "not-on-top", "there is no disk 5"),
        ("Move disk 5 from B to C", "empty-peg", "there is no disk 5"),
        ("Move disk 4 from B to C", "empty-peg", "peg B has no disk to take"),
        ("Move disk 99999999999 from A to C", "not-on-top", "there is no such disk"),
    ] {
        check(["4"], input).stdout(contains(words));
        assert_eq!(check_json(["4"], input)["reason"], reason);
    }
}

#[test]
fn a_detour_is_only_where_one_way_is_shortest() {
    for (args, input, detour) in [
        ("1", "A to C", json!(null)),
        ("1", "A to C, C to B, B to C", json!(2)),
        ("2", "A to B, A to B", json!(null)),
        ("2 --any-peg", "A to C, A to B, C to A", json!(3)),
        ("2 --any-peg", "A to B, B to C", json!(2)),
        ("2 --to A", "A to B", json!(1)),
        ("2 --pegs 4", "A to D", json!(null)),
        ("2 --from [[2],[1],[]]", "B to C", json!(null)),
    ] {
        assert_eq!(check_json(args.split(' '), input)["detour"], detour, "{args}: {input}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_detour_is_the_first_move_that_brings_the_goal_no_nearer(
        disks in 2..=6u32,
        kept: Index,
        turns in prop::collection::vec(any::<Index>(), 0..60),
        numbered: bool,
    ) {
        let mut moves = oracle::textbook(disks);
        moves.truncate(3 + kept.index(moves.len()));
        let mut state = oracle::replay(disks, &moves).1;
        for turn in turns {
            let pairs = (0..state.len()).flat_map(|disk| (0..3).map(move |to| (disk, to)));
            let legal = Vec::from_iter(pairs.filter(|&(disk, to)| oracle::may_move(&state, disk, to)));
            let &(disk, to) = turn.get(&legal);
            moves.push((disk as u32 + 1, std::mem::replace(&mut state[disk], to), to));
        }
        let distances = oracle::distances(&vec![2; disks as usize], 3);
        let left = |made: usize| distances[&oracle::replay(disks, &moves[..made]).1];
        let detour = (1..=moves.len()).find(|&made| left(made) + made != left(0));

        let name = ["A", "B", "C"];
        let list = String::from_iter((1..).zip(&moves).map(|(step, &(disk, from, to)): (u32, _)| {
            let step = if numbered { format!("{step}. ") } else { String::new() };
            format!("{step}Move disk {disk} from {} to {}\n", name[from], name[to])
        }));
        let result = check_json([disks.to_string()], list);
        prop_assert_eq!((&result["detour"], &result["moves"]), (&json!(detour), &json!(moves.len())));
        prop_assert_eq!(result["position"].to_string(), oracle::json(&state, 3));
    }
}
