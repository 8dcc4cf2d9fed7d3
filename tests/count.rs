//! `hanoi count`.

mod common;

use common::output;

#[test]
fn counts_are_exact_where_machine_numbers_fail() {
    for (disks, moves) in [
        (0, "0"),
        (1, "1"),
        (20, "1048575"),
        (32, "4294967295"),
        (33, "8589934591"),
        (64, "18446744073709551615"),
    ] {
        assert_eq!(output(&format!("count {disks}")), format!("{moves}\n"));
    }
}
