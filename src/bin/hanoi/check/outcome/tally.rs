//! How many answers got each verdict.

use std::fmt;

use super::Verdict;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The number of answers with each verdict, in the order of [`Verdict::NAMES`].
    pub verdicts: [u64; Verdict::NAMES.len()],
    pub at_goal: u64,
}

impl Tally {
    pub fn add(&mut self, verdict: &Verdict) {
        self.verdicts[verdict.rank()] += 1;
        self.at_goal += u64::from(verdict.reaches_goal());
    }

    pub fn unreadable(&self) -> u64 {
        let [.., unreadable] = self.verdicts;
        unreadable
    }

    pub fn answers(&self) -> u64 {
        self.verdicts.iter().sum()
    }
}

/// Writes `2 optimal, 1 illegal`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.verdicts.iter().zip(Verdict::NAMES).filter(|&(&count, _)| count > 0);
        f.write_str(
            &Vec::from_iter(counts.map(|(count, name)| format!("{count} {name}"))).join(", "),
        )
    }
}
