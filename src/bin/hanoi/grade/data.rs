//! Tells moves as data from a text in a wrapping that is not known.
//!
//! `["A to B", "A to C"]` is data, and can be judged as JSON text. `{"content": "1 2\n1 3"}` is
//! not. Its line ends would be lost, and any other string in it, such as a prompt, would be judged.

use foldhash::HashSet;
use serde_json::value::RawValue;

use super::json;
use super::node::Node;
use crate::check::{Style, has_at_least, is_draft_key};
use crate::puzzle::Task;

/// The most strings that are remembered as being no text. Data repeats a few strings many times,
/// and each is read only once.
const MOST_REMEMBERED_STRINGS: usize = 10_000;

/// The first string in `value` that is a text of its own, since it has several moves. Drafts do not
/// count. If there is no such string, the value is data.
///
/// A list with a move at the key `moves` is the answer, so the strings beside it only explain it. A
/// string in it counts only if it has several lines, which JSON text would join.
pub fn text_inside<'a>(value: &'a RawValue, task: &Task, style: &Style) -> Option<&'a RawValue> {
    let list = Node::Value(value).field("moves").filter(|list| list.get().starts_with('['));
    let moves = list.filter(|list| has_at_least(1, &json::text(list), task, style));
    let is_draft = |key: &RawValue| is_draft_key(&json::text(key));
    let mut passed: HashSet<&str> = HashSet::default();
    for string in json::strings_in(moves.unwrap_or(value), is_draft) {
        if passed.contains(string.get()) {
            continue;
        }
        let text = json::text(string);
        let may_count = moves.is_none() || text.contains(['\n', '\r']);
        if may_count && has_at_least(2, &text, task, style) {
            return Some(string);
        }
        if passed.len() < MOST_REMEMBERED_STRINGS {
            passed.insert(string.get());
        }
    }
    None
}
