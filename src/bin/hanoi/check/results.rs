//! Tells a results file, whose JSON records each hold an answer, from one answer in JSON.

use super::Task;

use super::notations::{count_sentences, string_length};

/// Keys whose value is an answer if it is a list, or a text of several lines.
const ANSWER_KEYS: [&str; 8] =
    ["answer", "moves", "solution", "response", "reply", "output", "completion", "prediction"];

/// What shows that a text is a whole answer.
const MARKS: [&str; 4] = ["<answer>", "</think>", "moves =", "moves="];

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
        if self.is_json.is_none() {
            let first = line.trim_start().chars().next();
            self.is_json = first.map(|first| matches!(first, '{' | '['));
        }
        if self.is_json != Some(true) {
            return;
        }
        let mut rest = line;
        while !self.has_many_answers()
            && let Some(start) = rest.find('"')
        {
            let (string, after) = rest[start..].split_at(string_length(&rest[start..]));
            rest = after;
            if let Some(value) = after.trim_start().strip_prefix(':')
                && is_answer(string.trim_matches('"'), value.trim_start(), task)
            {
                self.answers += 1;
            }
        }
    }
}

/// `value` runs on to the end of the line.
fn is_answer(key: &str, value: &str, task: &Task) -> bool {
    let is_answer_key = ANSWER_KEYS.iter().any(|other| other.eq_ignore_ascii_case(key));
    if !value.starts_with('"') {
        return is_answer_key && value.starts_with('[');
    }
    let text = &value[..string_length(value)];
    let has_lines = text.contains(r"\n");
    let has_a_mark = MARKS.iter().any(|mark| text.contains(mark));
    key == "answer" || is_answer_key && has_lines || has_a_mark || count_sentences(text, task) > 2
}
