//! The names of the formats and the rules on the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::puzzle::RuleName;
use crate::text::format::Format;

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Csv, Self::Jsonl]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
        }))
    }
}

impl ValueEnum for RuleName {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = match self {
            Self::Classic => "From any peg to any other",
            Self::Adjacent => "Only between neighbours in the row",
            Self::Cyclic => "Only to the next peg, and from the last to the first",
        };
        Some(PossibleValue::new(self.as_str()).help(help))
    }
}
