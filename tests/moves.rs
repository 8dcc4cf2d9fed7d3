//! `hanoi DISKS`: what is printed.

mod common;

use common::{oracle, output};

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
