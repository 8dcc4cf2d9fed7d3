//! What the writer marked as an answer: `<answer>…</answer>`, `moves = […]` or `\boxed{…}`.

use std::borrow::Cow;

use super::code::{outside_comments, up_to_closing};
use super::marks::{Mark, marks_in};
use super::passage::Passage;
use crate::check::outcome::Unreadable;
use crate::check::read::chars::after_prefix;

/// Blocks that are never closed overlap, and each is read anew. This keeps the time linear.
const MOST_OVERLAPPING_BYTES: usize = 8 << 20;

pub struct AnswerBlock<'t> {
    pub end: End,
    /// From just after its mark. One that is never closed runs to the end of the text.
    pub body: Passage<'t>,
    pub rest: Passage<'t>,
}

/// What closes a block.
#[derive(Clone, Copy)]
pub enum End {
    Tag,
    Brace,
    Bracket,
}

/// In the reverse of the order in which they open. One may lie inside another.
pub fn blocks_from_last(
    passage: Passage<'_>,
) -> impl Iterator<Item = Result<AnswerBlock<'_>, Unreadable>> {
    let mut openings = Vec::new();
    let mut onwards = passage;
    for (mark, place) in marks_in(passage.text) {
        let end = match mark {
            Mark::AnswerStarts => End::Tag,
            Mark::BoxStarts => End::Brace,
            Mark::ListStarts => End::Bracket,
            Mark::DraftStarts | Mark::DraftEnds => continue,
        };
        let passed = passage.text.len() - onwards.text.len();
        onwards = onwards.after(place.end - passed);
        openings.push((end, onwards));
    }
    let mut bytes_left = passage.text.len() + MOST_OVERLAPPING_BYTES;
    openings.into_iter().rev().map(move |(end, onwards)| {
        let length = end.find_in(onwards.text).unwrap_or(onwards.text.len());
        bytes_left = bytes_left.checked_sub(length).ok_or(Unreadable::UnclosedBlocks)?;
        Ok(AnswerBlock { end, body: onwards.before(length), rest: onwards.after(length) })
    })
}

impl End {
    /// How much of `text` is in the block, if that ends there.
    pub fn find_in(self, text: &str) -> Option<usize> {
        match self {
            Self::Tag => {
                let mut tags = text.match_indices('<').map(|(at, _)| at);
                tags.find(|&at| after_prefix(&text[at..], "</answer>").is_some())
            }
            Self::Brace => up_to_closing(text.char_indices(), ['{', '}'], 1),
            Self::Bracket => up_to_closing(outside_comments(text), ['[', ']'], 0),
        }
    }

    /// What may hold moves in the block's `body`: in a list, comments do not.
    pub fn content(self, body: &str) -> Cow<'_, str> {
        match self {
            Self::Bracket => outside_comments(body).map(|(_, c)| c).collect(),
            Self::Tag | Self::Brace => body.into(),
        }
    }
}
