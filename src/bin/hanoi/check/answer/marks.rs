//! Finds the marks that set off drafts and answer blocks, such as `<think>` and `<answer>`, in any
//! letter case.

use std::ops::Range;

use memchr::{memchr2_iter, memmem};

use crate::check::read::chars::{after_prefix, is_word_char, run};

const DRAFT_WORDS: [&str; 7] =
    ["think", "thought", "reason", "scratch", "analysis", "reflection", "working_out"];
/// The marks that end a draft without being a closing tag with a draft's word in it.
const OTHER_ENDS: [&str; 4] = ["<|channel|>final", "<channel|>", UNTAGGED[0], UNTAGGED[1]];
/// The marks that have no brackets. The first is a channel's mark with its special tokens stripped.
const UNTAGGED: [&str; 2] = ["assistantfinal", "...done thinking."];
/// The line that starts a draft in a terminal. It must be a whole line, spelled just so.
const THINKING: &str = "Thinking...";
/// The most characters in a tag's name. Brackets that hold more are a remark, and no tag.
const MOST_TAG_CHARS: usize = 40;
const MOST_CHANNEL_LETTERS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    DraftStarts,
    DraftEnds,
    /// The tag `<answer>`.
    AnswerStarts,
    /// LaTeX's `\boxed{`.
    BoxStarts,
    /// The `moves = ` before a `[`.
    ListStarts,
}

impl Mark {
    pub fn starts_block(self) -> bool {
        matches!(self, Self::AnswerStarts | Self::BoxStarts | Self::ListStarts)
    }
}

/// Returns each mark in a text with its place, in order.
pub fn marks_in(original: &str) -> Vec<(Mark, Range<usize>)> {
    let text = &original.to_ascii_lowercase();
    let mut marks = draft_marks(text, tags_in(text, original));
    for (mark, word) in [(Mark::AnswerStarts, "<answer>"), (Mark::BoxStarts, r"\boxed{")] {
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

/// Whether `text` has a word such as "think". It may be part of a longer one, since names such as
/// `chainofthought` are written without gaps.
pub fn has_draft_word(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    DRAFT_WORDS.iter().any(|word| text.contains(word))
}

/// Whether `text` begins with a word such as "think". `thinking` does, but not `non-thinking`.
pub fn starts_with_draft_word(text: &str) -> bool {
    DRAFT_WORDS.iter().any(|word| after_prefix(text, word).is_some())
}

/// Returns those of the `tags` that start or end a draft.
///
/// A tag with a draft's word in it, such as `<think>`, starts one, unless it says that it ends one,
/// as `</think>` and `[END THINKING]` do.
fn draft_marks(text: &str, tags: Vec<Range<usize>>) -> Vec<(Mark, Range<usize>)> {
    let mut marks: Vec<(Mark, Range<usize>)> = Vec::new();
    // The tag that would close the open draft, as `</details>` does for
    // `<details type="reasoning">`.
    let mut closing_tag: Option<String> = None;
    for place in tags {
        if marks.last().is_some_and(|(_, last)| last.end > place.start) {
            continue;
        }
        let tag = &text[place.clone()];
        let name = without_attributes(tag);
        let is_other_end = OTHER_ENDS.iter().any(|end| tag.starts_with(end));
        let is_named_end = says_end(name) && has_draft_word(name);
        if is_other_end || is_named_end || closing_tag.as_deref() == Some(tag) {
            closing_tag = None;
            marks.push((Mark::DraftEnds, place));
        } else if closing_tag.is_none() && has_draft_word(tag) {
            closing_tag = Some(format!("</{}>", name.trim_start_matches('<')));
            marks.push((Mark::DraftStarts, place));
        }
    }
    marks
}

/// Whether a tag's `name` opens with a slash, or has a word that starts with "end".
fn says_end(name: &str) -> bool {
    let opening_signs = &name[..run(name, |c| !is_word_char(c))];
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    opening_signs.contains('/') || words.any(|word| word.starts_with("end"))
}

/// Returns the places of all tags and words that may mark a draft. `text` is the `original` in
/// small letters.
fn tags_in(text: &str, original: &str) -> Vec<Range<usize>> {
    let triangles = places_of("◁", text).map(|place| place.start);
    let openings = memchr2_iter(b'<', b'[', text.as_bytes()).chain(triangles);
    let unquoted = openings.filter(|&start| !text[..start].ends_with('`'));
    let tags = unquoted.filter_map(|start| {
        let rest = after_channel(&text[start..]).or_else(|| after_tag(&text[start..]))?;
        Some(start..text.len() - rest.len())
    });
    let is_line = |place: &Range<usize>| {
        let is_line_end = |c: Option<char>| c.is_none_or(|c| c == '\n');
        is_line_end(text[..place.start].chars().next_back())
            && is_line_end(text[place.end..].chars().next())
    };
    let mut places = Vec::from_iter(tags);
    places.extend(places_of(THINKING, original).filter(is_line));
    places.extend(UNTAGGED.iter().flat_map(|word| places_of(word, text)));
    places.sort_by_key(|place| place.start);
    places
}

fn places_of(word: &str, text: &str) -> impl Iterator<Item = Range<usize>> {
    memmem::find_iter(text.as_bytes(), word).map(|start| start..start + word.len())
}

/// If `text` starts with a channel's mark, such as `<|channel|>analysis`, returns what follows the
/// mark.
fn after_channel(text: &str) -> Option<&str> {
    let named = text.strip_prefix("<|channel|>").or(text.strip_prefix("<|channel>"))?;
    Some(&named[run(named, |c| c.is_ascii_lowercase()).min(MOST_CHANNEL_LETTERS)..])
}

/// If `text` starts with a tag, such as `<think>` or `[THINK]`, returns what follows the tag.
fn after_tag(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['<', '[', '◁'])?;
    let (name, mut rest) = inside.split_at(run(inside, |c| is_word_char(c) || "/|: -".contains(c)));
    while let Some(quoted) = rest.strip_prefix("=\"") {
        let after = quoted[quoted.find(['"', '<', '>'])?..].strip_prefix('"')?;
        rest = after.trim_start_matches(|c| is_word_char(c) || c == ' ');
    }
    if name.chars().count() > MOST_TAG_CHARS {
        return None;
    }
    rest.strip_prefix(['>', ']', '▷'])
}

/// Returns a `tag` up to the end of its name: `<details` for `<details type="reasoning">`.
fn without_attributes(tag: &str) -> &str {
    match tag.split_once('=') {
        Some((with_key, _)) => with_key.trim_end_matches(is_word_char).trim_end(),
        None => tag.trim_end_matches('>'),
    }
}

/// If `text` starts like ` = [` or `": [`, returns it from the `[` on.
fn assigned_list(text: &str) -> Option<&str> {
    let unquoted = text.strip_prefix(['"', '\'']).unwrap_or(text);
    let value = unquoted.trim_start().strip_prefix(['=', ':'])?.trim_start();
    value.starts_with('[').then_some(value)
}
