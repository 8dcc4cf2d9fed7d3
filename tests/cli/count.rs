//! `hanoi count`.

use crate::common::{assert_refused, output};
use hanoi::BigUint;
use proptest::prelude::*;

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

/// Known Mersenne primes: exponent, digits, first nine and last nine.
const MERSENNE_PRIMES: [(u32, usize, &str, &str); 4] = [
    (521, 157, "686479766", "115057151"),
    (756_839, 227_832, "174135906", "544677887"),
    (6_972_593, 2_098_960, "437075744", "924193791"),
    (136_279_841, 41_024_320, "881694327", "486871551"),
];

fn mersenne(exponent: u32) -> String {
    ((BigUint::from(1u8) << exponent) - 1u8).to_string()
}

#[test]
fn published_mersenne_primes_match_in_full_and_in_summary() {
    for (exponent, digits, first, last) in MERSENNE_PRIMES {
        let summary = output(&format!("count {exponent} --summary"));
        assert!(summary.starts_with(&format!("moves:  {first}")), "{summary}");
        assert!(summary.contains(&format!("{last}\ndigits: {digits}\n")), "{summary}");
        if digits < 10_000_000 {
            let text = output(&format!("count {exponent}"));
            assert_eq!((&text[..9], &text[digits - 9..]), (first, &*format!("{last}\n")));
        }
    }
}

#[test]
fn several_numbers_of_disks_make_a_table() {
    assert_eq!(output("count 3 1 60000 3"), format!("7\n1\n{}\n7\n", mersenne(60_000)));
    // OEIS A007664.
    assert_eq!(output("count 1 2 3 --pegs 4 4 5 6"), "1\n3\n5\n9\n13\n17\n");
    let summaries = ["2", "64"].map(|disks| output(&format!("count {disks} --summary")));
    assert_eq!(output("count 2 64 --summary"), summaries.join("\n"));
}

#[test]
fn one_number_that_is_refused_refuses_them_all() {
    assert_refused("count 1 x 2".split(' '), &["'x'"]);
    assert_refused("count 1 -2".split(' '), &["'-2'", "negative"]);
    assert_refused("count 1 1000000001".split(' '), &["'1000000001'"]);
    assert_refused("count 2 3 --from BA".split(' '), &["for DISKS '3'", "pegs of 2 disks"]);
}

#[test]
fn summaries_read_as_documented() {
    assert_eq!(
        output("count 64 --summary"),
        "moves:  18446744073709551615\n\
         digits: 20\n\
         time:   about 585 billion years at one move a second\n"
    );
    assert_eq!(
        output("count 136279841 --summary"),
        "moves:  88169432750383326555...55076706219486871551\n\
         digits: 41024320\n\
         time:   about 2.79e41024312 years at one move a second\n"
    );
}

#[test]
fn a_summary_is_whole_up_to_fifty_digits() {
    assert!(output("count 166 --summary").contains(&format!("  {}\ndigits: 50\n", mersenne(166))));
    assert!(output("count 167 --summary").contains("..."));
}

#[test]
fn a_summary_takes_a_thousand_digits_of_disks() {
    // With 10⁹⁹⁹ disks, the count's length spells out log₁₀ 2.
    let summary = output(&format!("count 1{} --summary", "0".repeat(999)));
    assert!(summary.contains("\ndigits: 30102999566398119521373889472449302676818988"));
    // From Python: `pow(2, 10**999, 10**20) - 1`.
    assert!(summary.contains("...07743740081787109375\n"));
}

#[test]
fn too_many_disks_are_refused_with_a_way_out() {
    assert_refused(["count", "1000000001"], &["'1000000001'", "1,000,000,000", "--summary"]);
    let too_long = format!("1{}", "0".repeat(1000));
    assert_refused(["count", &too_long, "--summary"], &["1,000 digits"]);
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_refused_with_a_way_out() {
    let script = "ulimit -v 200000; exec hanoi count 3 1000000000";
    let message =
        predicates::str::contains("memory for every digit of 1000000000 disks; use --summary");
    crate::common::run(crate::common::shell(script)).code(2).stdout("").stderr(message);
}

#[test]
fn other_puzzles_are_counted_without_their_moves() {
    assert_eq!(output("count 15 --pegs 4"), "129\n");
    assert_eq!(output("count 1000000000 --from B --to B"), "0\n");
    assert!(output("count 5000000000 --to A --summary").starts_with("moves:  0\ndigits: 1\n"));
    assert!(output("count 2 --from [[2],[1],[]] --summary").starts_with("moves:  2\n"));
    assert_refused("count 1000000001 --pegs 4 --summary".split(' '), &["three pegs"]);
    assert_refused("count 1000000000 --from [[1],[],[]]".split(' '), &["disk 2 is missing"]);
}

#[test]
fn a_billion_disks_on_four_pegs_equal_the_sum_of_their_costs() {
    // On four pegs, t + 1 disks cost 2ᵗ moves each.
    let (mut sum, mut disks, mut level) = (BigUint::ZERO, 1_000_000_000u32, 0);
    while disks > 0 {
        let here = disks.min(level + 1);
        sum += BigUint::from(here) << level;
        (disks, level) = (disks - here, level + 1);
    }
    assert_eq!(output("count 1,000,000,000 --pegs 4"), format!("{sum}\n"));
}

proptest! {
    #![proptest_config(crate::common::seeded(40))]

    #[test]
    fn digits_and_summary_equal_the_plain_big_number(disks in prop_oneof![167..2000u32, 2000..600_000u32]) {
        let digits = mersenne(disks);
        prop_assert!(output(&format!("count {disks}")).trim_end() == digits, "the digits differ");
        let (first, last) = (&digits[..20], &digits[digits.len() - 20..]);
        let start = format!("moves:  {first}...{last}\ndigits: {}\n", digits.len());
        let summary = output(&format!("count {disks} --summary"));
        prop_assert!(summary.starts_with(&start), "{}", summary);
    }
}

#[test]
fn the_digits_are_right_on_both_sides_of_the_shortcut() {
    for disks in [24_999u32, 25_000, 25_001, 25_002] {
        let expected = hanoi::BigUint::from(2u8).pow(disks) - 1u8;
        assert_eq!(output(&format!("count {disks}")), format!("{expected}\n"));
    }
}

#[test]
fn a_remainder_is_that_of_every_digit() {
    let moduli = ["1", "2", "7", "1024", "1000000007", "18446744073709551616"];
    for puzzle in [
        "0 1 64 25000 25001 70000",
        "1000 --pegs 4",
        "200 --rule cyclic",
        "3 --from [[2,1],[],[3]] --to [[3],[1],[2]]",
        "5 --to A",
    ] {
        let counts = output(&format!("count {puzzle}"));
        for modulus in moduli {
            let number = |text: &str| text.parse::<BigUint>().unwrap();
            let remainders = counts.lines().map(|it| format!("{}\n", number(it) % number(modulus)));
            let printed = output(&format!("count {puzzle} --mod {modulus}"));
            assert_eq!(printed, String::from_iter(remainders), "{puzzle} {modulus}");
        }
    }
}

#[test]
fn a_remainder_takes_a_thousand_digits_of_disks() {
    // From Python: `(pow(2, n, m) - 1) % m`.
    assert_eq!(output("count 1e18 --mod 1e9+7"), "719476259\n");
    assert_eq!(output("count 1e999 --mod 1e20"), "7743740081787109375\n");
    assert_eq!(output("count 1e999 --mod 1024"), "1023\n");
    assert_eq!(output("count 1e999 --mod 7 --to A"), "0\n");
}

#[test]
fn a_remainder_that_cannot_be_had_is_refused() {
    assert_refused("count 3 --mod 0".split(' '), &["'0'", "from 1"]);
    assert_refused("count 3 --mod -7".split(' '), &["'-7'", "negative"]);
    assert_refused("count 3 --mod 7 --summary".split(' '), &["cannot be used with"]);
    assert_refused("count 1e18 --mod 7 --pegs 4".split(' '), &["--mod with three pegs"]);
}
