//! Texts with more than one plain list. A faulty one never passes, and a right one never fails.

use super::solutions::{Dice, right, truth};
use super::writers::{WRITERS, Writer};
use super::{judged, summary};

const CORRECTIONS: [&str; 4] =
    ["Wait, that is not it. Final answer:\n", "\nCorrection:\n\n", "Let me redo this.\n", "\n"];
const RECAPS: [&str; 3] = ["In short:\n", "\n## Summary\n\n", "\nOnce more, as a list.\n"];
const OPENINGS: [&str; 4] = [
    "We have to take the tower from A to C, using B.\n",
    "First I move disk 1 from A to C, and then we will see how it goes on.\n\n",
    "Plan: move the upper disks from A to B, move the largest from A to C, and rebuild.\n",
    "With one disk it would just be A -> C. For more:\n",
];
const REMARKS: [&str; 4] = [
    "All disks have now gone from A to C.\n",
    "\nThe largest disk is moved from A to C exactly once.\n",
    "\nNotice that disk 1 can always go from C to B, whatever lies there.\n",
    "That is the minimum, because the largest disk can only go from A to C on an empty peg.\n",
];

#[derive(Default)]
struct Verdicts {
    texts: usize,
    unreadable: usize,
    wrong: Vec<String>,
}

impl Verdicts {
    fn judge(&mut self, text: &str, disks: u32, is_right: bool) {
        let outcome = judged(text, disks);
        let (verdict, moves) = summary(&outcome);
        self.texts += 1;
        if verdict == "unreadable" {
            self.unreadable += 1;
        } else if outcome.verdict.reaches_goal() != is_right {
            self.wrong.push(format!("{disks} disks, {verdict} {moves}:\n{text}"));
        }
    }

    #[track_caller]
    fn assert_none_wrong(&self, most_unreadable_percent: usize) {
        let Self { texts, unreadable, wrong } = self;
        println!("{texts} texts, {unreadable} unreadable, {} wrong", wrong.len());
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
        assert!(100 * unreadable <= most_unreadable_percent * texts);
    }
}

/// Makes a text for each pair of notations, and judges it.
fn judge_pairs(
    is_right: bool,
    mut write: impl FnMut([Writer; 2], u32, &mut Dice) -> String,
) -> Verdicts {
    let mut dice = Dice::new();
    let mut verdicts = Verdicts::default();
    for first in WRITERS {
        for second in WRITERS {
            let disks = dice.pick(&[2, 3, 3, 4]);
            verdicts.judge(&write([first, second], disks, &mut dice), disks, is_right);
        }
    }
    verdicts
}

#[test]
fn a_right_list_does_not_save_a_faulty_one_after_it() {
    let verdicts = judge_pairs(false, |[first, second], disks, dice| {
        first.list(&right(disks)) + dice.pick(&CORRECTIONS) + &second.list(&dice.faulty(disks))
    });
    verdicts.assert_none_wrong(100);
}

#[test]
fn a_faulty_list_may_be_put_right() {
    let verdicts = judge_pairs(true, |[first, second], disks, dice| {
        first.list(&dice.faulty(disks)) + dice.pick(&CORRECTIONS) + &second.list(&right(disks))
    });
    verdicts.assert_none_wrong(10);
}

#[test]
fn a_right_list_may_be_told_twice() {
    let verdicts = judge_pairs(true, |[first, second], disks, dice| {
        first.list(&right(disks)) + dice.pick(&RECAPS) + &second.list(&right(disks))
    });
    verdicts.assert_none_wrong(10);
}

#[test]
fn one_more_move_in_any_form_is_seen_inside_the_list_and_after_it() {
    let verdicts = judge_pairs(false, |[list, extra], disks, dice| {
        let moves = right(disks);
        let at = dice.pick(&[1, moves.len() / 2, moves.len() - 1, moves.len(), moves.len()]);
        let (before, after) = moves.split_at(at);
        let extra = extra.with_pegs_of(list).list(&[dice.any_move(disks)]);
        list.list(before) + &extra + &list.rows(after, at + 1)
    });
    verdicts.assert_none_wrong(100);
}

/// Judges each notation's list between each opening and each remark.
fn judge_among_prose(is_right: bool) -> Verdicts {
    let mut dice = Dice::new();
    let mut verdicts = Verdicts::default();
    for writer in WRITERS {
        for opening in OPENINGS {
            for remark in REMARKS {
                let disks = dice.pick(&[3, 4]);
                let moves = if is_right { right(disks) } else { dice.faulty(disks) };
                let text = format!("{opening}{}{remark}", writer.list(&moves));
                verdicts.judge(&text, disks, is_right);
            }
        }
    }
    verdicts
}

#[test]
fn prose_about_moves_does_not_spoil_a_right_list() {
    judge_among_prose(true).assert_none_wrong(25);
}

#[test]
fn prose_about_moves_does_not_mend_a_faulty_list() {
    judge_among_prose(false).assert_none_wrong(35);
}

#[test]
fn a_wrong_disk_is_found_on_any_move() {
    for writer in WRITERS.into_iter().filter(|writer| writer.names_disks()) {
        for at in 0..7 {
            for shift in [1, 2] {
                let mut moves = right(3);
                moves[at].disk = (moves[at].disk + shift - 1) % 3 + 1;
                let text = writer.list(&moves);
                assert_eq!(summary(&judged(&text, 3)), truth(&moves, 3, true), "{text}");
            }
        }
    }
}

#[test]
fn a_list_alone_gets_the_oracles_verdict_or_seldom_none() {
    let mut dice = Dice::new();
    let mut unreadable = 0;
    for writer in WRITERS {
        for disks in [3, 4, 5].repeat(5) {
            let moves = dice.faulty(disks);
            let text = writer.list(&moves);
            match summary(&judged(&text, disks)) {
                ("unreadable", _) => unreadable += 1,
                found => assert_eq!(found, truth(&moves, disks, writer.names_disks()), "{text}"),
            }
        }
    }
    assert!(unreadable <= 10, "{unreadable} of 225");
}
