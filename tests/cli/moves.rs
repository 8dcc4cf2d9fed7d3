//! `hanoi DISKS`: what is printed.

use crate::common::{assert_refused, oracle, output, printed};
use hanoi::BigUint;
use proptest::collection::vec;
use proptest::prelude::*;

#[test]
fn two_disks_end_on_the_last_peg() {
    assert_eq!(
        output("2"),
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"
    );
}

#[test]
fn the_text_equals_the_textbook_recursion_on_both_sides_of_the_block_size() {
    for disks in 0..=18 {
        let same = output(&disks.to_string()) == oracle::textbook_text(disks);
        assert!(same, "{disks} disks");
    }
}

#[test]
fn each_format_has_its_shape() {
    assert_eq!(output("1 --format csv"), "disk,from,to\n1,A,C\n");
    assert_eq!(output("0 --format csv"), "disk,from,to\n");
    assert_eq!(output("1 --format jsonl"), "{\"disk\":1,\"from\":\"A\",\"to\":\"C\"}\n");
    let line = |template| printed(["1", "--pegs", " Süd , x,北", "--template", template]);
    assert_eq!(line(r"- {{{disk}}}\t{to}\\t{from}{to}"), "- {1}\t北\\tSüd北\n");
    assert_eq!(line(""), "\n");
    // Baekjoon 11729.
    let contest = printed(["3", "--pegs", "1,2,3", "--template", "{from} {to}"]);
    assert_eq!(contest, "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
}

#[test]
fn a_count_line_gives_the_number_of_the_moves_that_follow() {
    for args in
        ["0", "3", "15", "15 --trace", "5 --pegs 4", "64 --limit 2", "3 --skip 5", "3 --skip 9"]
    {
        let moves = output(args);
        let expected = format!("{}\n{moves}", moves.lines().count());
        assert!(output(&format!("{args} --count-line")) == expected, "{args}");
    }
    for format in ["csv", "jsonl"] {
        assert_refused(["3", "--count-line", "--format", format], &["--count-line", "--template"]);
    }
}

#[test]
fn a_bad_template_is_refused_with_its_fault() {
    for (template, fault) in [
        ("{form}", "'{form}' is no field"),
        ("a { b", "'{ b' is no field"),
        ("a } b", "'}' is no field"),
        (r"{to}\r", r"'\r' is no escape"),
        (r"{to}\", r"'\' is no escape"),
        ("a\nb", "line break"),
        (&"x".repeat(1025), "1025 bytes"),
    ] {
        assert_refused(["3", "--template", template], &[fault]);
    }
    assert_refused(["3", "--template", "x", "--format", "csv"], &["cannot be used with"]);
}

#[test]
fn the_order_on_more_pegs_is_pinned() {
    let moves =
        |args| output(&format!("{args} --template {{disk}}{{from}}{{to}}")).replace('\n', " ");
    assert_eq!(moves("2 --pegs 4"), "1AB 2AD 1BD ");
    assert_eq!(moves("4 --pegs 4"), "1AB 2AD 3AC 2DC 4AD 2CA 3CD 2AD 1BD ");
    assert_eq!(moves("4 --pegs 5 --from C --to A"), "1CB 2CD 3CE 4CA 3EA 2DA 1BA ");
    assert_eq!(moves("5 --pegs 5"), "1AB 2AC 3AE 4AD 3ED 5AE 3DA 4DE 3AE 2CE 1BE ");
}

#[test]
fn the_order_of_a_search_is_pinned() {
    let moves = |args| output(&format!("{args} --template {{disk}}{{to}}")).replace('\n', " ");
    assert_eq!(moves("3 --pegs 4 --from CBA"), "3D 2D 1D ");
    assert_eq!(
        moves("6 --pegs 4 --from BAAAAA"),
        "2D 3C 2C 1C 4D 5B 4B 6D 4A 5D 1B 4D 2A 3D 2D 1D "
    );
    assert_eq!(moves("7 --pegs 5 --from ABCDEAB --to EDCBAED"), "1D 2C 5B 6E 1E 5A 4A 7D 2D 4B ");
    assert_eq!(moves("5 --pegs 9 --from AAAAB --to BBBBA"), "1C 2D 3E 4F 5A 4B 3B 2B 1B ");
}

#[test]
fn towers_under_a_rule_match_the_published_sequences() {
    for (options, published) in [
        ("--rule adjacent", "2 8 26 80 242"),        // OEIS A024023
        ("--rule adjacent --to B", "1 4 13 40 121"), // OEIS A003462
        ("--rule cyclic --to B", "1 5 15 43 119"),   // OEIS A005665
        ("--rule cyclic", "2 7 21 59 163"),          // OEIS A005666
        ("--forbid A-C", "2 7 19 47 113"),           // R. J. Mathar, SeqFan list, July 2022
        ("--forbid a->c --forbid C-A", "2 8 26 80 242"),
    ] {
        for (disks, count) in (1..).zip(published.split(' ')) {
            assert_eq!(output(&format!("count {disks} {options}")).trim(), count);
            assert_eq!(output(&format!("{disks} {options}")).lines().count().to_string(), count);
        }
    }
    assert_eq!(output("1 --rule adjacent"), "Move disk 1 from A to B\nMove disk 1 from B to C\n");
}

#[test]
fn any_position_can_be_the_start_or_the_goal() {
    assert_eq!(output("3 --from [[2,1],[],[3]] --to [[3],[1],[2]]").lines().count(), 6);
    assert_eq!(output("1 --from c --to [[],[1],[]]"), "Move disk 1 from C to B\n");
    assert_eq!(output("5 --from B --to B"), "");
}

#[test]
fn a_position_may_be_the_peg_of_each_disk() {
    let start = |pegs, text| printed(["show", "3", "--json", "--pegs", pegs, "--from", text]);
    for (pegs, text) in [
        ("3", "B,A,A"),
        ("3", " b, a ,A"),
        ("3", "B A\nA\n"),
        ("3", "BAA"),
        ("1,2,3", "211"),
        ("左,中,右", "中左左"),
        ("left,mid,right", "mid left left"),
    ] {
        assert_eq!(start(pegs, text), "[[3,2],[1],[]]\n", "{text}");
    }
    assert_eq!(start("3", "BBB"), "[[],[3,2,1],[]]\n");
    assert_refused(["3", "--to", "BA"], &["'BA'", "pegs of 2 disks"]);
    assert_refused(["3", "--to", "B,,A"], &["no such peg as ''"]);
    assert_refused(["3", "--to", "B X A"], &["no such peg as 'X'"]);
    assert_refused(["3", "--pegs", "a,b,cc", "--to", "aab"], &["no such peg"]);
}

#[test]
fn ranges_reach_any_move() {
    let middle = (BigUint::from(1u8) << 9999u32) - 1u8;
    assert_eq!(
        output(&format!("10000 --skip {middle} --limit 1")),
        "Move disk 10000 from A to C\n"
    );
    assert_eq!(output("64 --skip 18446744073709551614"), "Move disk 1 from B to C\n");
    assert_eq!(output("64 --skip 18446744073709551616"), "");
    assert_eq!(output("64 --limit 0"), "");
    assert_eq!(output(&format!("2 --limit {middle}")), output("2"));
    assert_refused(["3", "--skip", "-1"], &["'-1'", "--skip", "negative"]);
}

#[test]
fn the_longest_lines_are_right_past_the_cap_on_kept_blocks() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i"].map(|letter| letter.repeat(32));
    let template = "{disk}".to_owned() + &"{to}".repeat(180);
    let table = oracle::frame_stewart_table(550);
    let disks = Vec::from_iter(1..=550);
    let pegs = Vec::from_iter(0..9);
    let line = |&(disk, _, to): &(u32, usize, usize)| format!("{disk}{}\n", names[to].repeat(180));
    let expected =
        String::from_iter(oracle::frame_stewart(&table, &disks, (0, 8), &pegs).iter().map(line));
    // Fewer moves would go to the plain printer.
    assert!(expected.lines().count() > 10_000);
    assert!(printed(["550", "--pegs", &names.join(","), "--template", &template]) == expected);
}

pub fn any_puzzle() -> impl Strategy<Value = String> {
    let positions = vec((0..3usize, 0..3usize), 0..16).prop_map(|pegs| {
        let (start, goal) = pegs.iter().copied().unzip();
        let (start, goal) = (oracle::json(&start, 3), oracle::json(&goal, 3));
        format!("{} --from {start} --to {goal}", pegs.len())
    });
    let towers = (0..70, 4..=9).prop_map(|(disks, pegs)| format!("{disks} --pegs {pegs}"));
    let rules = prop::sample::select(vec![
        "--rule adjacent",
        "--rule cyclic",
        "--forbid A-C",
        "--forbid B-A,A-C",
    ]);
    let ruled = ("[ABC]{9}", "[ABC]{9}", rules)
        .prop_map(|(start, goal, rule)| format!("9 --from {start} --to {goal} {rule}"));
    let searched = "[ABCD]{5}[ABC]".prop_map(|start| format!("6 --pegs 4 --from {start}"));
    prop_oneof![positions, towers, ruled, searched]
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn ranges_join_and_count_equals_the_lines(puzzle in any_puzzle(), cuts: [prop::sample::Index; 2]) {
        let whole = output(&puzzle);
        let lines = whole.lines().count();
        prop_assert_eq!(output(&format!("count {puzzle}")), format!("{lines}\n"));

        let [first, second] = cuts.map(|cut| cut.index(lines + 2));
        let joined = output(&format!("{puzzle} --limit {first}"))
            + &output(&format!("{puzzle} --skip {first} --limit {second}"))
            + &output(&format!("{puzzle} --skip {}", first + second));
        prop_assert!(joined == whole);
    }
}
