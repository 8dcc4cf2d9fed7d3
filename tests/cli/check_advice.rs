//! `hanoi check`: an option that a message offers works when it is pasted into a shell.

use crate::common::{ABC, list, shell};

fn result(args: &str, text: &str) -> String {
    let mut command = assert_cmd::Command::from_std(shell(&format!("hanoi check {args}")));
    let output = command.write_stdin(text).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_offer_gives(args: &str, text: &str, offer_start: &str, verdict: &str) {
    let message = result(args, text);
    let (_, offer) = message.split_once(", add ").expect(&message);
    let offer = offer.lines().next().unwrap();
    assert!(offer.starts_with(offer_start), "{message}");
    let pasted = result(&format!("{args} {offer}"), text);
    assert!(pasted.starts_with(verdict), "{message}{pasted}");
}

#[test]
fn unknown_names_are_offered_as_pegs() {
    let colours = ["red", "green", "blue"];
    let sentences = list(3, "Move disk % from $ to &\n", ["X", "Y", "Z"]);
    assert_offer_gives("3", &sentences, "--pegs X,Y,Z", "optimal");
    assert_offer_gives("4", &sentences, "--pegs X,Y,Z", "unfinished");
    assert_offer_gives("3", &list(3, "von $ nach &\n", colours), "--pegs red,", "optimal");
    assert_offer_gives("3", &list(3, "$ to &\n", ["S", "T", "E"]), "--pegs S,T,E", "optimal");
    assert_offer_gives("1", "P to Z", "--pegs P,", "optimal");
}

#[test]
fn names_are_offered_whole_and_as_they_are_spelled_or_not_at_all() {
    let arrows = |disks, pegs| list(disks, "$ -> &\n", pegs);
    assert_offer_gives(
        "3",
        &arrows(3, ["Red", "GREEN", "blue"]),
        "--pegs Red,GREEN,blue",
        "optimal",
    );
    assert_offer_gives("4", &arrows(4, ["I", "II", "III"]), "--pegs I,II,III", "optimal");
    assert_offer_gives("3", &arrows(3, ["x", "y", "z"]), "--pegs x,y,z", "optimal");
    assert_offer_gives("3", &list(3, "从$移到&\n", ["X", "Y", "Z"]), "--pegs X,Y,Z", "optimal");
    assert_offer_gives("3", &arrows(3, ["A1", "A2", "A3"]), "--pegs A1,A2,A3", "optimal");
    let message = result("3", &arrows(3, ["T10", "T20", "T30"]));
    assert!(message.starts_with("unreadable") && !message.contains("--pegs"), "{message}");
}

#[test]
fn the_head_of_a_long_list_is_enough_to_order_its_names() {
    for disks in [18, 19] {
        let text = list(disks, "$ -> &\n", ["red", "green", "blue"]);
        assert_offer_gives(&disks.to_string(), &text, "--pegs red,green,blue", "optimal");
    }
}

#[test]
fn new_names_come_with_the_start_and_the_goal_in_them() {
    let text = "peg 2 to peg 3\npeg 2 to peg 1\npeg 3 to peg 1\n";
    let offer = "--pegs 1,2,3,4 --from 2 --to 1";
    assert_offer_gives("2 --pegs 4 --from B --to A", text, offer, "optimal");
    assert_offer_gives("2 --from '[[2],[1],[]]'", "1 to 3\n2 to 3\n", "--pegs 1,2,3", "optimal");
}

#[test]
fn both_numberings_are_offered_where_both_fit() {
    let args = "2 --from '[[],[1],[2]]'";
    let text = "moves = [[1,1,2]]";
    let message = result(args, text);
    let offers = Vec::from_iter(message.split(", add ").skip(1));
    let pasted = |offer: &str| {
        let options = offer.split([';', '\n']).next().unwrap();
        result(&format!("{args} {options}"), text)
    };
    assert!(offers[0].starts_with("--pegs 0,1,2 ") && offers[1].starts_with("--pegs 1,2,3 "));
    assert!(pasted(offers[0]).starts_with("optimal"), "{message}");
    assert!(pasted(offers[1]).starts_with("illegal"), "{message}");
    assert!(!result(args, "moves = [[1,2,3]]").contains("0,1,2"));
}

#[test]
fn one_of_several_files_is_offered_its_own_run_or_any_peg() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, theirs] = [ABC, ["X", "Y", "Z"]].map(|pegs| list(2, "$ to &\n", pegs));
    let path = folder.path().join("ours");
    std::fs::write(&path, ours).unwrap();
    let both = |options: &str| result(&format!("2 {} - {options}", path.display()), &theirs);
    let own_run = "check this file in its own run; if this is their order, add --pegs X,Y,Z";
    assert!(both("").contains(&format!("give --any-peg for all files, or {own_run}\n")));
    assert!(both("--any-peg").ends_with("2 files: 2 optimal\n"));
    for options in ["--to C", "--rule cyclic"] {
        let message = both(options);
        assert!(message.contains(own_run) && !message.contains("--any-peg"), "{message}");
    }
}

#[test]
fn no_option_is_offered_where_none_would_work() {
    let outline = "Move 2 disks to B.\nMove disk 3 from A to C.\nMove both to C.";
    let positions = "[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]\n";
    let other_names = list(2, "$ to &\n", ["X", "Y", "Z"]);
    for (args, text) in [("3", outline), ("2", positions), ("2 --forbid C-A", &*other_names)] {
        let message = result(args, text);
        assert!(message.starts_with("unreadable") && !message.contains("--"), "{message}");
        assert!(!message.contains("<answer>"), "{message}");
    }
}

#[test]
fn a_doubt_gives_its_line_and_what_the_list_comes_to() {
    let right = list(3, "#. $ to &\n", ["A", "B", "C"]);
    let message = result("3", &format!("{right}\n{}", right.replace("4. A to C", "4. A to B")));
    assert!(message.starts_with("unreadable: line 1 "), "{message}");
    assert!(message.contains("as read, move 4 is illegal: on line 12"), "{message}");
    let message = result("3", &format!("{right}B/A"));
    assert!(message.starts_with("unreadable: line 8 "), "{message}");
    assert!(message.contains("as read, the list on lines 1 to 7 is optimal"), "{message}");
}
