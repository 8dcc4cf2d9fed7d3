//! The solver's pace, which is its time for one move.

use std::fmt;
use std::time::Duration;

use crate::text::words::grouped;

const SLOWEST_CHOSEN: Duration = Duration::from_millis(600);
/// The pace at which `+` stops, unless the pace began faster. [`SLOWEST`] is the like for `-`.
const FASTEST: Duration = Duration::from_micros(100);
const SLOWEST: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Pace(pub Duration);

impl Pace {
    /// The default pace for a solution of so many `moves`.
    ///
    /// The whole solution then takes 4 seconds for 7 moves, 10 for 255, and never over 50.
    pub fn suiting(moves: u32) -> Self {
        let moves = f64::from(moves.max(1));
        let seconds = 4.0 * (moves / 7.0).powf(0.255).min(12.5);
        Self(Duration::from_secs_f64(seconds / moves).min(SLOWEST_CHOSEN))
    }

    pub fn faster(self) -> Self {
        Self((self.0 / 2).max(FASTEST).min(self.0))
    }

    pub fn slower(self) -> Self {
        Self((self.0 * 2).clamp(FASTEST, SLOWEST).max(self.0))
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_secs_f64() {
            0.0 => f.write_str("full speed"),
            seconds @ ..0.1 => write!(f, "{} moves a second", grouped(seconds.recip().round())),
            seconds => write!(f, "{seconds:.2} seconds a move"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_size_is_too_quick_to_see_or_too_long_to_watch() {
        let seconds = |disks: u32| {
            let moves = (1 << disks) - 1;
            (Pace::suiting(moves).0 * moves).as_secs_f64().round()
        };
        assert_eq!([1, 3, 8, 16, 26].map(seconds), [1.0, 4.0, 10.0, 41.0, 50.0]);
    }

    #[test]
    fn the_speed_keys_never_stick_or_turn_round() {
        let pace = |millis| Pace(Duration::from_millis(millis));
        assert_eq!(pace(500).faster().to_string(), "0.25 seconds a move");
        assert_eq!(pace(0).faster().to_string(), "full speed");
        assert_eq!(pace(0).slower().to_string(), "10,000 moves a second");
        assert_eq!(pace(60_000).slower().to_string(), "60.00 seconds a move");
    }
}
