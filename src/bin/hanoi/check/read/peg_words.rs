//! Words that are known to be pegs, whatever else they might mean.

use foldhash::HashSet;

use super::chars::{is_digit, is_letter, is_spaced_letter};
use super::written::Name;

#[derive(Default)]
pub struct PegWords {
    names: HashSet<Name>,
    /// Those such as `P1`, which would otherwise be taken for two words.
    compounds: Vec<Name>,
    has_long_name: bool,
}

impl PegWords {
    pub fn new(names: impl IntoIterator<Item = Name>) -> Self {
        let names = HashSet::from_iter(names);
        let is_compound = |name: &&Name| !name.is_number() && !name.chars().all(is_letter);
        let compounds = names.iter().filter(is_compound).cloned().collect();
        let has_long_name = names.iter().any(|name| name.symbol().is_none());
        Self { names, compounds, has_long_name }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    #[inline]
    pub fn contains(&self, word: &Name) -> bool {
        self.names.contains(word)
    }

    /// Whether `word` is one of them, or a single character.
    pub fn may_be_peg(&self, word: &Name) -> bool {
        word.symbol().is_some() || self.contains(word)
    }

    pub fn has_long_name(&self) -> bool {
        self.has_long_name
    }

    /// The length of the longest compound name that `text` starts with.
    #[inline]
    pub fn compound_at(&self, text: &str) -> Option<usize> {
        let opens_text = |name: &&Name| {
            let Some((start, rest)) = text.split_at_checked(name.len()) else { return false };
            let runs_on = |kind: fn(char) -> bool| start.ends_with(kind) && rest.starts_with(kind);
            Name::new(start) == **name && !runs_on(is_digit) && !runs_on(is_spaced_letter)
        };
        self.compounds.iter().filter(opens_text).map(|name| name.len()).max()
    }
}
