//! Any number of seconds, in words.

use hanoi::BigUint;

use crate::text::words::counted;

const YEAR: u32 = 31_557_600;
const SHORTER_UNITS: [(&str, u32); 3] = [("days", 86_400), ("hours", 3_600), ("minutes", 60)];
const THOUSANDS: [&str; 5] = ["", " thousand", " million", " billion", " trillion"];

/// Words a number of seconds to three significant figures, as in `about 585 billion years`.
///
/// The number starts with the digits `first`, and has `digits` digits in all.
pub fn duration_in_words(first: &str, digits: &BigUint) -> String {
    let leading: f64 = first.parse().expect("there are only digits");
    if leading < 60.0 {
        return counted(first, "second");
    }
    let fits = |&(_, seconds): &(&str, u32)| leading >= seconds.into() && leading < YEAR.into();
    let (unit, seconds) = SHORTER_UNITS.into_iter().find(fits).unwrap_or(("years", YEAR));

    let rounded = format!("{:.2e}", leading / f64::from(seconds));
    let (figures, power) = rounded.split_once('e').expect("the format has an exponent");
    let power_of_leading: u32 = power.parse().expect("there is at least one unit");
    let power = digits - first.len() + power_of_leading;
    match usize::try_from(&power) {
        Ok(power) if power < 3 * THOUSANDS.len() => {
            format!("about {} {unit}", in_thousands(figures, power))
        }
        _ => format!("about {figures}e{power} {unit}"),
    }
}

/// Words `figures` times ten to the `power`: `5.85` and 11 give `585 billion`.
fn in_thousands(figures: &str, power: usize) -> String {
    let figures = figures.replace('.', "");
    let (whole, fraction) = figures.split_at(1 + power % 3);
    let point = if fraction.is_empty() { "" } else { "." };
    format!("{whole}{point}{fraction}{}", THOUSANDS[power / 3])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unit_takes_over_where_it_reaches_one() {
        let year = u128::from(YEAR);
        for (seconds, words) in [
            (0, "0 seconds"),
            (1, "1 second"),
            (59, "59 seconds"),
            (60, "about 1.00 minutes"),
            (1023, "about 17.1 minutes"),
            (3600, "about 1.00 hours"),
            (86_400, "about 1.00 days"),
            (year - 1, "about 365 days"),
            (year, "about 1.00 years"),
            (year * 9996 / 10, "about 1.00 thousand years"),
            (year * 999 * 10u128.pow(12), "about 999 trillion years"),
            (year * 10u128.pow(15), "about 1.00e15 years"),
        ] {
            let digits = seconds.to_string();
            assert_eq!(duration_in_words(&digits, &digits.len().into()), words);
        }
    }
}
