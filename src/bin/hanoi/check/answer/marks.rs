//! The marks that set off drafts and answer blocks, in any letter case.

use std::ops::Range;

use memchr::{memchr2_iter, memmem};

use crate::check::read::chars::{is_word_char, run};

/// A draft's tag starts with one of these, as `<thinking>` and `[SCRATCHPAD]` do.
const DRAFT_STEMS: [&str; 6] = ["think", "thought", "reason", "scratch", "analysis", "reflection"];
const ANALYSIS_CHANNEL: &str = "<|channel|>analysis";
/// The second is the first with its special tokens stripped.
const FINAL_CHANNELS: [&str; 2] = ["<|channel|>final", "assistantfinal"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    DraftStarts,
    DraftEnds,
    /// `<answer>`.
    AnswerStarts,
    AnswerEnds,
    /// `\boxed{`.
    BoxStarts,
    /// `moves = `, before a `[`.
    ListStarts,
}

impl Mark {
    pub fn starts_block(self) -> bool {
        matches!(self, Self::AnswerStarts | Self::BoxStarts | Self::ListStarts)
    }
}

/// Each mark and where it stands, in order.
pub fn marks_in(text: &str) -> Vec<(Mark, Range<usize>)> {
    let text = &text.to_ascii_lowercase();
    let mut marks = Vec::new();
    for start in memchr2_iter(b'<', b'[', text.as_bytes()) {
        if let Some((mark, length)) = tag_at(&text[start..]) {
            marks.push((mark, start..start + length));
        }
    }
    let [with_tokens, stripped] = FINAL_CHANNELS;
    for (mark, word) in [
        (Mark::DraftStarts, ANALYSIS_CHANNEL),
        (Mark::DraftEnds, with_tokens),
        (Mark::DraftEnds, stripped),
        (Mark::BoxStarts, r"\boxed{"),
    ] {
        marks.extend(places_of(word, text).map(|place| (mark, place)));
    }
    for Range { start, end } in places_of("moves", text) {
        if !text[..start].ends_with(is_word_char)
            && let Some(list) = assigned_list(&text[end..])
        {
            marks.push((Mark::ListStarts, start..text.len() - list.len()));
        }
    }
    marks.sort_by_key(|(_, place)| place.start);
    marks
}

fn places_of(word: &str, text: &str) -> impl Iterator<Item = Range<usize>> {
    memmem::find_iter(text.as_bytes(), word).map(|start| start..start + word.len())
}

/// The tag that `text` opens with its first bracket, and its length.
fn tag_at(text: &str) -> Option<(Mark, usize)> {
    for (mark, tag) in [(Mark::AnswerStarts, "<answer>"), (Mark::AnswerEnds, "</answer>")] {
        if text.starts_with(tag) {
            return Some((mark, tag.len()));
        }
    }
    let (mark, name) = match text[1..].strip_prefix('/') {
        Some(name) => (Mark::DraftEnds, name),
        None => (Mark::DraftStarts, &text[1..]),
    };
    DRAFT_STEMS.iter().find(|&stem| name.starts_with(stem))?;
    let rest = name[run(name, is_word_char)..].strip_prefix(['>', ']'])?;
    Some((mark, text.len() - rest.len()))
}

/// `text` from its `[` on, if it starts like ` = [` or `": [`.
fn assigned_list(text: &str) -> Option<&str> {
    let unquoted = text.strip_prefix(['"', '\'']).unwrap_or(text);
    let value = unquoted.trim_start().strip_prefix(['=', ':'])?.trim_start();
    value.starts_with('[').then_some(value)
}
