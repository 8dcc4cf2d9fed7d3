//! Tells a results file, whose JSON records each hold an answer, from one answer in JSON.

use super::Task;
use super::answer::ends_in_moves;
use super::notations::{count_sentences, string_length};

/// Keys whose value is an answer if it is a list, or a text of several lines.
const ANSWER_KEYS: [&str; 8] =
    ["answer", "moves", "solution", "response", "reply", "output", "completion", "prediction"];

#[derive(Default)]
pub struct Results {
    /// Whether the input starts as JSON does, once that is known.
    is_json: Option<bool>,
    answers: u64,
}

impl Results {
    pub fn has_many_answers(&self) -> bool {
        self.answers > 1
    }

    pub fn read(&mut self, line: &str, task: &Task) {
        let first = line.trim_start().chars().next();
        self.is_json = self.is_json.or(first.map(|first| matches!(first, '{' | '[')));
        let mut rest = line;
        while self.is_json == Some(true)
            && !self.has_many_answers()
            && let Some(start) = rest.find('"')
        {
            let (string, after) = rest[start..].split_at(string_length(&rest[start..]));
            rest = after;
            let Some(value) = after.trim_start().strip_prefix(':').map(str::trim_start) else {
                continue;
            };
            let key = string.trim_matches('"');
            let is_answer_key = ANSWER_KEYS.iter().any(|other| other.eq_ignore_ascii_case(key));
            self.answers += u64::from(match value.chars().next() {
                Some('[') => is_answer_key,
                Some('"') => {
                    let text = &value[..string_length(value)];
                    is_answer_key && (key == "answer" || text.contains(r"\n"))
                        || holds_answer(text, task)
                }
                _ => false,
            });
        }
    }
}

fn holds_answer(text: &str, task: &Task) -> bool {
    text.contains("<answer>")
        || text.contains("</think>")
        || text.match_indices('=').any(|(at, _)| ends_in_moves(&text[..at]))
        || count_sentences(text, task) > 2
}
