//! Finds an answer's text in the wrappings that models' APIs put around a reply.
//!
//! `{"role": "assistant", "content": [{"type": "thinking", "text": "Hm."}, {"text": "A to C"}]}`
//! gives `A to C`. As JSON text, it would have its draft judged and its line ends lost.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::data::text_inside;
use super::json;
use super::node::Node;
use super::path::{Obstacle, is_draft, path_to};
use crate::check::Style;
use crate::puzzle::Task;

const MODEL_ROLES: [&str; 2] = ["assistant", "model"];
const OTHER_ROLES: [&str; 4] = ["user", "system", "developer", "tool"];
/// The most messages that are opened, one inside the other. Each is parsed anew, so the limit keeps
/// the time linear.
const MOST_NESTED_MESSAGES: usize = 4;

/// The text of an `answer`, which is to be judged for this `task` in this `style`.
///
/// Null and `[]` are blank, but a model's message must say something.
pub fn text_of<'a>(
    answer: &'a RawValue,
    task: &Task,
    style: &Style,
) -> Result<Cow<'a, str>, Obstacle<'static>> {
    let body = inside_model_messages(answer)?;
    let text = if json::is_empty(body) {
        Cow::default()
    } else if let Some(string) = only_string_in(body) {
        json::text(string)
    } else if holds_message(body) {
        return Err(Obstacle::Messages);
    } else if is_list_of_parts(body) {
        joined_parts(body).ok_or(Obstacle::NoText)?.into()
    } else if let Some(string) = text_inside(body, task, style) {
        return Err(Obstacle::TextAt(path_to(string, answer)));
    } else {
        json::text(body)
    };
    if text.trim_start().is_empty() && is_model_message(answer) {
        return Err(Obstacle::NoText);
    }
    Ok(text)
}

/// What a model's message says, or the `value` itself if it is no such message.
fn inside_model_messages(mut value: &RawValue) -> Result<&RawValue, Obstacle<'static>> {
    for _ in 0..MOST_NESTED_MESSAGES {
        if !is_model_message(value) {
            break;
        }
        value = body_of(value).filter(|body| !is_draft(body)).ok_or(Obstacle::NoText)?;
    }
    Ok(value)
}

fn is_model_message(value: &RawValue) -> bool {
    let role = Node::Value(value).field("role");
    role.is_some_and(|role| is_one_of(role, &MODEL_ROLES))
}

/// A message's `content`, or its `parts` if that is empty or absent.
fn body_of(message: &RawValue) -> Option<&RawValue> {
    let message = Node::Value(message);
    let content = message.field("content").filter(|content| !json::is_empty(content));
    content.or_else(|| message.field("parts"))
}

/// The string in `"…"`, `["…"]` or `[["…"]]`, at any depth.
fn only_string_in(value: &RawValue) -> Option<&RawValue> {
    if json::is_string(value) {
        return Some(value);
    }
    let inside = value.get().trim_matches(['[', ']', ' ', '\t', '\n', '\r']);
    let item: &RawValue = serde_json::from_str(inside).ok()?;
    json::is_string(item).then_some(item)
}

/// Whether `value` is anyone's chat message, or has one at any depth.
fn holds_message(value: &RawValue) -> bool {
    json::string_fields(value).any(|(key, string)| {
        let is_role = json::text(key) == "role";
        is_role && (is_one_of(string, &MODEL_ROLES) || is_one_of(string, &OTHER_ROLES))
    })
}

fn is_one_of(role: &RawValue, roles: &[&str]) -> bool {
    let role = json::text(role);
    roles.iter().any(|known| role.eq_ignore_ascii_case(known))
}

/// Whether `value` is a list of objects and strings, in which an object has a text or is a draft.
fn is_list_of_parts(value: &RawValue) -> bool {
    let mut may_all_be_parts = true;
    let mut has_part = false;
    Node::Value(value).for_each_item(|item| {
        may_all_be_parts &= item.get().starts_with(['{', '"']);
        if may_all_be_parts && !has_part {
            has_part = text_field(item).is_some() || is_draft(item);
        }
    });
    may_all_be_parts && has_part
}

/// The texts of the `parts` that are no drafts, or `None` if there is no such part.
///
/// Nothing goes between them, since a reply may be split in the middle of a word.
fn joined_parts(parts: &RawValue) -> Option<String> {
    let mut joined: Option<String> = None;
    Node::Value(parts).for_each_item(|part| {
        if let Some(string) = string_of_part(part) {
            let text = joined.get_or_insert_with(|| String::with_capacity(parts.get().len()));
            json::append_string(text, string);
        }
    });
    joined
}

/// The string that a `part` adds to the reply: the part itself, or its `text` if it is no draft.
fn string_of_part(part: &RawValue) -> Option<&RawValue> {
    if json::is_string(part) {
        return Some(part);
    }
    text_field(part).filter(|_| !is_draft(part))
}

fn text_field(part: &RawValue) -> Option<&RawValue> {
    Node::Value(part).field("text").filter(|text| json::is_string(text))
}
