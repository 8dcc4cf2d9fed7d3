//! Doubts that come from what the lines above a list call it.

use super::{Doubts, at_line};
use crate::check::outcome::Doubt;
use crate::check::outcome::cause::Cause;
use crate::check::read::chars::{is_digit, is_word_char};
use crate::check::read::line::Line;

const DRAFT_HEADINGS: [&str; 6] =
    ["think", "thinking", "thought", "thoughts", "reasoning", "scratchpad"];
const ANSWER_HEADINGS: [&str; 3] = ["answer", "solution", "response"];

impl Doubts<'_> {
    /// Doubts a list whose nearest heading is a draft's, such as `## Thinking`.
    ///
    /// A text that opens with `Thinking: ` stands under such a heading from its first word on.
    pub(super) fn it_may_be_a_draft(&self) -> Option<Doubt> {
        for line in self.reading.lines[..self.first.line].iter().rev() {
            let text = line.text.to_ascii_lowercase();
            if is_draft_heading(&text) {
                return at_line(Cause::DraftHeading, line);
            }
            if text.starts_with('#') || is_answer_heading(&text) {
                return None;
            }
        }
        let opening = self.reading.lines.first().filter(|line| line.text.starts_with("Thinking: "));
        at_line(Cause::DraftHeading, opening?)
    }

    /// Doubts a list under a line such as `Expected output:`, since a test's log shows the right
    /// list too. A line such as `Expected moves: 7` is about a number, and raises no doubt.
    pub(super) fn it_is_only_expected(&self) -> Option<Doubt> {
        let says_so = |line: &&Line| {
            let text = line.text.to_ascii_lowercase();
            let mut places = text.rmatch_indices("expected").map(|(at, _)| at);
            let Some(last) = places.find(|&at| !text[..at].ends_with("un")) else { return false };
            let mut values = text[last..].split(':').skip(1);
            !values.any(|value| value.trim_start_matches(' ').starts_with(is_digit))
        };
        at_line(Cause::OnlyExpected, self.line_before().filter(says_so)?)
    }
}

/// Whether `text`, in small letters, is only a draft's name among signs: `**thought process:**`.
fn is_draft_heading(text: &str) -> bool {
    let words = text.trim_matches(|c| !is_word_char(c));
    let name = words.strip_prefix("start_").unwrap_or(words);
    let name = name.strip_suffix(" process").unwrap_or(name);
    DRAFT_HEADINGS.contains(&name) || name.is_empty() && text.contains('💭')
}

/// Whether `text`, in small letters, starts with an answer's name: `**final answer** below`.
fn is_answer_heading(text: &str) -> bool {
    let words = text.trim_start_matches(|c| !is_word_char(c));
    let named = words.strip_prefix("start_").or(words.strip_prefix("final ")).unwrap_or(words);
    let name = named.split(|c| !is_word_char(c)).next().unwrap_or_default();
    ANSWER_HEADINGS.contains(&name)
}
