//! Follows a path into a record.
//!
//! A path is keys and list indexes joined by dots, as in `reply.choices.0.text`. The index `-1` is
//! a list's last item. A key may have dots in it, as `gpt-4.1` has; the longest that fits is taken.

use std::fmt;

use serde_json::value::RawValue;

use super::json;
use super::node::{Label, Node};
use super::value::RecordValue;
use crate::check::starts_with_draft_word;
use crate::text::quote::excerpt;

/// The index of a list's last item.
const LAST: &str = "-1";
/// The most steps of a path that are worked out for a message. Each takes a pass over the value, so
/// the limit keeps the time linear.
const MOST_NAMED_STEPS: usize = 16;

/// Whether a path may lead through a model's reasoning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drafts {
    Entered,
    Refused,
}

/// The node at which a path ended too early. It is displayed as the cause, for a message.
pub struct DeadEnd<'r, 'a> {
    node: Node<'r, 'a>,
    /// The part of the path that leads to the node.
    followed: &'r str,
    obstacle: Obstacle<'r>,
}

/// The reason why a node ends a path without giving the value that was wanted.
pub enum Obstacle<'r> {
    /// The node lacks this next step of the path.
    Lacks(&'r str),
    Draft,
    /// The node is a conversation, a whole response or someone else's message.
    Messages,
    /// The node is a reply with no text outside its drafts.
    NoText,
    /// The node is a wrapping that is not known. This path leads on to a text with moves in it.
    TextAt(String),
}

impl<'r, 'a> DeadEnd<'r, 'a> {
    /// The dead end at the `value` to which the whole `path` leads.
    pub fn at(value: &'a RawValue, path: &'r str, obstacle: Obstacle<'r>) -> Self {
        Self { node: Node::Value(value), followed: path, obstacle }
    }
}

/// Finds the value at `path` in the `record`.
pub fn follow<'r, 'a>(
    record: Node<'r, 'a>,
    path: &'r str,
    drafts: Drafts,
) -> Result<&'a RawValue, DeadEnd<'r, 'a>> {
    let mut node = record;
    let mut followed = "";
    let mut rest = path;
    loop {
        let Some((length, value)) = step_into(node, rest) else {
            return Err(DeadEnd { node, followed, obstacle: Obstacle::Lacks(first_step(rest)) });
        };
        node = Node::Value(value);
        followed = &path[..path.len() - rest.len() + length];
        if drafts == Drafts::Refused && is_draft(value) {
            return Err(DeadEnd { node, followed, obstacle: Obstacle::Draft });
        }
        match rest[length..].strip_prefix('.') {
            Some(further) => rest = further,
            None => return Ok(value),
        }
    }
}

/// The child of `node` that the start of `path` names, after the length of that name.
///
/// Of a key that is repeated, the last value counts.
fn step_into<'a>(node: Node<'_, 'a>, path: &str) -> Option<(usize, &'a RawValue)> {
    let step = first_step(path);
    let wanted_index: Option<usize> = step.parse().ok();
    let mut found = None;
    node.for_each_child(|label, child| {
        let length = match label {
            Label::Key(key) if starts_with_key(path, key) => key.len(),
            Label::Index(index) if step == LAST || wanted_index == Some(index) => step.len(),
            _ => return,
        };
        if found.is_none_or(|(longest, _)| length >= longest) {
            found = Some((length, child));
        }
    });
    found
}

fn first_step(path: &str) -> &str {
    path.split_once('.').map_or(path, |(step, _)| step)
}

fn starts_with_key(path: &str, key: &str) -> bool {
    path.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// The path from `outer` to a `string` inside it. A very long path ends early, with `…`.
pub fn path_to(string: &RawValue, outer: &RawValue) -> String {
    let start = string.get().as_ptr();
    let mut steps: Vec<String> = Vec::new();
    let mut reached = outer;
    while !json::is_string(reached) && steps.len() < MOST_NAMED_STEPS {
        Node::Value(reached).for_each_child(|label, child| {
            if child.get().as_bytes().as_ptr_range().contains(&start) {
                steps.push(label.to_string());
                reached = child;
            }
        });
    }
    if !json::is_string(reached) {
        steps.push("…".to_owned());
    }
    steps.join(".")
}

/// Whether `value` is an object with `"thought": true`, or with a `type` such as `reasoning`.
///
/// A whole record is never asked, since its `type` may well be that of its task.
pub fn is_draft(value: &RawValue) -> bool {
    let mut is_marked = false;
    Node::Value(value).for_each_child(|label, child| match label {
        Label::Key("thought") => is_marked |= child.get() == "true",
        Label::Key("type") => {
            if let Ok(Some(kind)) = RecordValue::new(child, "type") {
                is_marked |= starts_with_draft_word(&kind.text());
            }
        }
        _ => {}
    });
    is_marked
}

/// Writes `reply has no "text" (it is null)`, or `parts.0 is a model's reasoning (…)`.
impl fmt::Display for DeadEnd<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.node {
            Node::Record(_) => "the record".to_owned(),
            Node::Value(_) => excerpt(self.followed, 0),
        };
        let contents = self.node.contents();
        match &self.obstacle {
            Obstacle::Lacks(step) => write!(f, "{place} has no \"{}\"", excerpt(step, 0))?,
            Obstacle::Draft => write!(f, "{place} is a model's reasoning")?,
            Obstacle::Messages => {
                write!(f, "{place} holds chat messages, and is not itself the model's reply")?;
            }
            Obstacle::NoText => write!(f, "{place} has no text, or only a model's reasoning")?,
            Obstacle::TextAt(further) => {
                let path = format!("{place}.{further}");
                write!(
                    f,
                    "{place} holds a text with moves at {path}, and is not itself the reply"
                )?;
            }
        }
        write!(f, " ({contents})")
    }
}
