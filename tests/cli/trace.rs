//! `--trace`, and the fields for steps and positions.

use hanoi::BigUint;
use proptest::prelude::*;

use crate::common::{assert_refused, judged, oracle, output, printed, seeded};
use crate::moves::any_puzzle;

#[test]
fn each_format_has_its_trace() {
    assert_eq!(
        output("2 --trace --skip 1"),
        "2. Move disk 2 from A to C: [[],[1],[2]]\n3. Move disk 1 from B to C: [[],[],[2,1]]\n"
    );
    assert_eq!(
        output("1 --trace --format csv"),
        "step,disk,from,to,after\n1,1,A,C,\"[[],[],[1]]\"\n"
    );
    assert_eq!(
        output("1 --trace --format jsonl"),
        "{\"step\":1,\"disk\":1,\"from\":\"A\",\"to\":\"C\",\"after\":[[],[],[1]]}\n"
    );
    assert_refused(["1", "--trace", "--template", "x"], &["cannot be used with"]);
}

#[test]
fn steps_and_positions_equal_a_replay() {
    // Long enough for the block printer, which must stand aside.
    let (mut state, mut expected) = (vec![0; 14], String::new());
    for (step, (disk, _, to)) in (1..).zip(oracle::textbook(14)) {
        let before = oracle::json(&state, 3);
        state[disk as usize - 1] = to;
        expected += &format!("{step}:{before}\n{}\n", oracle::json(&state, 3));
    }
    assert!(output(r"14 --template {step}:{before}\n{after}") == expected);
}

#[test]
fn a_step_of_any_size_counts_up_and_is_read_back() {
    let power = BigUint::from(10u8).pow(300);
    let skip = &power - 2u8;
    let steps = output(&format!("1000 --skip {skip} --limit 3 --template {{step}}"));
    assert_eq!(steps, format!("{}\n{power}\n{}\n", &power - 1u8, &power + 1u8));

    let start = output(&format!("show 1000 --after {skip} --json"));
    for (printing, reading) in [("--trace", None), ("--template={step}:{from}>{to}", Some(()))] {
        let list = output(&format!("1000 --skip {skip} --limit 9 {printing}"));
        let args = ["1000", "--from", &start].into_iter().chain(reading.and(Some(printing)));
        assert_eq!(judged(args, list), "unfinished 9", "{printing}");
    }
}

#[test]
fn check_reads_what_is_printed() {
    for pegs in ["3", "4", "1,2,3", "0,1,2", "左,中,右", "left,middle,right"] {
        for disks in ["1", "2", "3", "7"] {
            let puzzle = [disks, "--pegs", pegs];
            let expected =
                format!("optimal {}", printed([&["count"], &puzzle[..]].concat()).trim());
            for format in ["text", "csv", "jsonl"] {
                let list = printed([&puzzle[..], &["--trace", "--format", format]].concat());
                assert_eq!(judged(puzzle, list), expected, "{puzzle:?} {format}");
            }
            for template in ["{step} {disk} {from} {to}", "{before} {from}{{{to} {after}!"] {
                let args = [&puzzle[..], &["--template", template]].concat();
                assert_eq!(judged(&args, printed(&args)), expected, "{args:?}");
            }
        }
    }
    assert_refused(["check", "1", "--template", r"{from}\n{to}"], &["one line"]);
    assert_eq!(judged(["1", "--format", "text"], output("1 --trace")), "unreadable 0");
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn traced_ranges_join(puzzle in any_puzzle(), cut: prop::sample::Index) {
        let range = |options| output(&format!("{puzzle} --template {{step}}{{before}}{{after}} {options}"));
        let whole = range("--limit 500".to_owned());
        let cut = cut.index(whole.lines().count() + 1);
        let rest = range(format!("--skip {cut} --limit {}", 500 - cut));
        let joined = range(format!("--limit {cut}")) + &rest;
        prop_assert!(joined == whole);
    }
}
