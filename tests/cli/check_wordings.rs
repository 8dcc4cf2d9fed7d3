//! `hanoi check` on one list in many wordings, right and spoiled, against a plain replay.
//!
//! The wordings in `data/programs.json` were written by a language model, in the manner of
//! people's programs. Those that the reader is known not to read are marked `unread`.

use proptest::collection::btree_set;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::common::{check_json, oracle, seeded};

type Moves = Vec<(u32, usize, usize)>;

/// Fills in `{k}` step, `{d}` disk, `{d0}` disk from 0, `{f}` from, `{t}` to, `{s}` the third
/// peg, and `{A}` to `{C}` what the pegs hold.
fn written(wording: &Value, disks: u32, moves: &Moves) -> String {
    let text = |key: &str, default| wording[key].as_str().unwrap_or(default);
    let peg = |index: usize| wording["pegs"][index].as_str().unwrap();
    let mut state = vec![0; disks as usize];
    let lines = Vec::from_iter((1..).zip(moves).map(|(step, &(disk, from, to)): (u32, _)| {
        state[disk as usize - 1] = to;
        let stacks = oracle::stacks(&state, 3);
        (text("line", "").replace("{k}", &step.to_string()))
            .replace("{d}", &disk.to_string())
            .replace("{d0}", &(disk - 1).to_string())
            .replace("{f}", peg(from))
            .replace("{t}", peg(to))
            .replace("{s}", peg((6 - from - to) % 3))
            .replace("{A}", &format!("{:?}", stacks[0]))
            .replace("{B}", &format!("{:?}", stacks[1]))
            .replace("{C}", &format!("{:?}", stacks[2]))
    }));
    [text("before", ""), &lines.join(text("between", "\n")), text("after", "\n")].concat()
}

/// Whether the list got a verdict. If it did, it must be the replay's.
fn is_read(wording: &Value, disks: u32, moves: &Moves) -> bool {
    let text = written(wording, disks, moves);
    let result = check_json([&disks.to_string(), "--any-peg"], text.as_str());
    let names_disks = u32::from(wording["line"].as_str().unwrap().contains("{d"));
    let told = Vec::from_iter(moves.iter().map(|&(disk, from, to)| (disk * names_disks, from, to)));
    let (legal, state) = oracle::replay(disks, &told);
    let verdict = match state.iter().all(|&peg| peg == state[0] && peg != 0) {
        _ if legal < moves.len() => "illegal",
        true => "optimal",
        false => "unfinished",
    };
    let is_read = result["verdict"] != "unreadable";
    // A wording that is known not to be read may still fail rightly, but at another move.
    let moves = if wording["unread"] == true { result["moves"].clone() } else { json!(legal) };
    let found = json!([result["verdict"], result["moves"]]);
    assert!(
        !is_read || found == json!([verdict, moves]),
        "{found}, not {verdict} {legal}:\n{text}"
    );
    is_read
}

#[test]
fn programs_wordings_are_read_right_and_spoiled() {
    let wordings: Vec<Value> = serde_json::from_str(include_str!("data/programs.json")).unwrap();
    for wording in &wordings {
        let mut spoiled = oracle::textbook(3);
        spoiled[3].2 = 1;
        for (disks, moves) in [(4, oracle::textbook(4)), (3, spoiled)] {
            assert!(is_read(wording, disks, &moves) || wording["unread"] == true, "{wording}");
        }
    }
}

/// A word of no language, in one of four scripts.
fn word() -> impl Strategy<Value = String> {
    prop_oneof!["[bcgklmpvz][aeiou][bgkvz]{1,3}", "[α-ω]{2,6}", "[а-я]{2,6}", "[一-仿]{2,3}"]
}

fn wording() -> impl Strategy<Value = Value> {
    let shapes = vec![
        "Move disk {d} from {f} to {t}",
        "{f} -> {t}",
        "{d} {f} {t}",
        "[{d}, {f}, {t}]",
        "@ # {d} % {f} & {t}",
        "@ % {f} & {t} (# {d})",
        "@({f}, {t});",
        "# {d}: {f} & {t}. {A} {B} {C}",
    ];
    let names = vec!["A B C", "a b c", "1 2 3", "0 1 2", "X Y Z", "left middle right", "ra mo lu"];
    let numbering = select(vec!["", "", "{k}. ", "Step {k}: ", "- "]);
    let around = || select(vec!["", "@ #!\n", "% 3 &: 7\n\n", "Towers of Hanoi\n---\n"]);
    (select(shapes), select(names), numbering, [word(), word(), word(), word()], around(), around())
        .prop_map(|(shape, names, numbering, words, before, after)| {
            let fill = |text: String| {
                "@#%&".chars().zip(&words).fold(text, |text, (mark, word)| text.replace(mark, word))
            };
            json!({
                "line": fill(format!("{numbering}{shape}")),
                "pegs": Vec::from_iter(names.split(' ')),
                "before": fill(before.to_owned()),
                "after": fill(format!("\n{after}")),
            })
        })
}

#[test]
fn a_random_wording_gets_the_right_verdict_or_none() {
    const CASES: u32 = 150;
    let unread = std::cell::Cell::new(0);
    let cases = (wording(), 3..=7u32, any::<Index>(), any::<bool>());
    let run = TestRunner::new(seeded(CASES)).run(&cases, |(wording, disks, index, reverses)| {
        let mut moves = oracle::textbook(disks);
        unread.update(|count| count + u32::from(!is_read(&wording, disks, &moves)));
        // Either change makes this very move illegal. The first move settles the pegs' names.
        let (disk, from, to) = index.get_mut(&mut moves[1..]);
        (*from, *to) = if reverses && *disk > 1 { (*to, *from) } else { (*from, *from) };
        unread.update(|count| count + u32::from(!is_read(&wording, disks, &moves)));
        Ok(())
    });
    run.unwrap();
    println!("{} of {} lists were unreadable", unread.get(), 2 * CASES);
    assert!(unread.get() <= 2 * CASES * 2 / 5, "more than 40%");
}

#[test]
fn part_of_a_name_is_never_taken_for_the_peg() {
    let names = prop_oneof![btree_set("[甲乙丙丁]{1,4}", 3), btree_set("[ابجدهوزح]{1,4}", 3),];
    let lines = select(vec!["円盤{d}を{f}から{t}へ", "{f}到{t}", "zet {d} van {f} naar {t}"]);
    let run = TestRunner::new(seeded(60)).run(&(names, lines, 2..=5u32), |(pegs, line, disks)| {
        let (wording, moves) = (json!({"line": line, "pegs": pegs}), oracle::textbook(disks));
        is_read(&wording, disks, &moves);
        // Without spaces, only `--pegs` and a template show where a name ends.
        let names = Vec::from_iter(pegs).join(",");
        let template =
            line.replace("{d}", "{disk}").replace("{f}", "{from}").replace("{t}", "{to}");
        let given = [&disks.to_string(), "--pegs", &names, "--template", &template];
        assert_eq!(check_json(given, written(&wording, disks, &moves))["verdict"], "optimal");
        Ok(())
    });
    run.unwrap();
}
