//! `hanoi show`.

use crate::common::{assert_refused, oracle, output};

#[test]
fn the_picture_is_to_scale_and_lines_up_wide_names() {
    let picture = "     │          │          │
     │          │          │
     │        ▐█1█▌        │
 ▐███3███▌   ▐██2██▌       │
━━━━━┷━━━━━━━━━━┷━━━━━━━━━━┷━━━━━
    左       真ん中      right
";
    assert_eq!(output("show 3 --after 3 --pegs 左,真ん中,right"), picture);
}

#[test]
fn a_picture_wider_than_eighty_columns_becomes_a_list() {
    assert!(output("show 10").contains("▐█████████10██████████▌"));
    assert_eq!(
        output("show 11 --after 1 --pegs 左,b,ccc"),
        " 左: 11 10 9 8 7 6 5 4 3 2\n  b:\nccc: 1\n"
    );
}

#[test]
fn json_equals_a_replay_and_can_be_solved_from() {
    let mut state = vec![0; 4];
    for (made, (disk, _, to)) in oracle::textbook(4).into_iter().enumerate() {
        let shown = output(&format!("show 4 --after {made} --json"));
        assert_eq!(shown, oracle::json(&state, 3) + "\n");
        assert_eq!(output(&format!("4 --from {shown}")), output(&format!("4 --skip {made}")));
        state[disk as usize - 1] = to;
    }
    assert_eq!(output("show 4 --after 15 --json"), "[[],[],[4,3,2,1]]\n");
    assert_eq!(output("show 0 --json"), "[[],[],[]]\n");
}

#[test]
fn disks_on_each_peg_match_uva_254() {
    for (args, heights) in [("64 --after 2", [62, 1, 1]), ("8 --after 45", [4, 2, 2])] {
        let shown = output(&format!("show {args} --json"));
        let stacks: Vec<Vec<u32>> = serde_json::from_str(&shown).unwrap();
        assert_eq!(Vec::from_iter(stacks.iter().map(Vec::len)), heights);
    }
}

#[test]
fn a_move_past_the_end_is_refused_with_the_total() {
    assert_refused(["show", "3", "--after", "8"], &["'8'", "0 to 7"]);
}

#[test]
fn a_start_that_cannot_be_solved_can_be_shown() {
    let shown = output("show 10 --pegs 9 --from BAAAAAAAAA --json");
    assert!(shown.starts_with("[[10,9,8,7,6,5,4,3,2],[1],"));
}

#[test]
fn all_goes_on_to_the_end() {
    let shown = |options: &str, made| output(&format!("show 3 --after {made}{options}"));
    let moves = output("3");
    let later = moves.lines().zip(1..).skip(4);
    let later = later.map(|(line, made)| format!("\n{made}. {line}\n{}", shown("", made)));
    assert_eq!(shown(" --all", 4), shown("", 4) + &String::from_iter(later));
    let positions = String::from_iter((0..=7).map(|made| shown(" --json", made)));
    assert_eq!(output("show 3 --all --json"), positions);
    assert_eq!(shown(" --all --json", 7), "[[],[],[3,2,1]]\n");
}
