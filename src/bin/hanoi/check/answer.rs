//! Step 1: finds the answer.
//!
//! All before the end of the last draft is dropped. Of the rest, the last `moves = [ … ]` or
//! `<answer> … </answer>` with a move in it is the answer, and if there is none, the text itself.

use memchr::memchr2_iter;

use super::Task;
use super::line::{Line, Place};
use super::results::Results;
use super::unreadable::Unreadable;

#[derive(Clone, Copy)]
enum Tag {
    OpenDraft,
    CloseDraft,
    OpenAnswer,
    CloseAnswer,
}

const TAGS: [(&str, Tag); 10] = [
    ("<think>", Tag::OpenDraft),
    ("<thinking>", Tag::OpenDraft),
    ("<reasoning>", Tag::OpenDraft),
    ("[think]", Tag::OpenDraft),
    ("</think>", Tag::CloseDraft),
    ("</thinking>", Tag::CloseDraft),
    ("</reasoning>", Tag::CloseDraft),
    ("[/think]", Tag::CloseDraft),
    ("<answer>", Tag::OpenAnswer),
    ("</answer>", Tag::CloseAnswer),
];

/// Where a passage stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Outside any block.
    Text,
    /// In `<answer>`.
    Tagged,
    /// In `moves = [`.
    Bracketed,
    /// Under a template, where every match is a move and nothing else counts.
    Literal,
}

impl Scope {
    pub fn is_block(self) -> bool {
        matches!(self, Self::Tagged | Self::Bracketed)
    }

    pub fn may_hold_several_lists(self) -> bool {
        matches!(self, Self::Text | Self::Tagged)
    }
}

/// Lines that are judged together. None is blank.
pub struct Passage<'t> {
    pub scope: Scope,
    pub lines: Vec<Line<'t>>,
    /// The first, if this is a block.
    pub ellipsis: Option<Place>,
}

pub struct Answer<'t> {
    pub blocks: Vec<Passage<'t>>,
    /// What stands outside them.
    pub text: Passage<'t>,
    pub scanner: Scanner<'t>,
}

pub fn find<'t>(
    lines: impl Iterator<Item = Line<'t>>,
    task: &'t Task,
    is_literal: bool,
) -> Answer<'t> {
    let passage = |scope| Passage { scope, lines: Vec::new(), ellipsis: None };
    let mut scanner = Scanner::new(task, is_literal);
    let mut text = passage(scanner.scope());
    let mut blocks: Vec<Passage> = Vec::new();
    for line in lines {
        scanner.scan(line, &mut |event| match (event, blocks.last_mut()) {
            (Event::Text(part, scope), Some(block)) if scope.is_block() => block.lines.push(part),
            (Event::Text(part, _), _) => text.lines.push(part),
            (Event::Ellipsis(place), Some(block)) => _ = block.ellipsis.get_or_insert(place),
            (Event::Ellipsis(_), None) => {}
            (Event::BlockOpens(scope), _) => blocks.push(passage(scope)),
            (Event::DraftEnds, _) => {
                text.lines.clear();
                blocks.clear();
            }
        });
    }
    Answer { blocks, text, scanner }
}

/// What a line holds, from left to right.
pub enum Event<'t> {
    /// In a block, that is the one that opened last.
    Text(Line<'t>, Scope),
    /// In a block, or in one of its comments.
    Ellipsis(Place),
    BlockOpens(Scope),
    DraftEnds,
}

/// Follows the tags and the brackets of a text, line by line.
pub struct Scanner<'a> {
    task: &'a Task,
    scope: Scope,
    /// The open square brackets of `moves = [`.
    depth: u64,
    /// Whether the last line ended in `moves =`.
    awaits_bracket: bool,
    /// The line of a draft that has not ended.
    open_draft: Option<u64>,
    had_draft: bool,
    has_marks: bool,
    results: Results,
}

impl<'a> Scanner<'a> {
    pub fn new(task: &'a Task, is_literal: bool) -> Self {
        Self {
            task,
            scope: if is_literal { Scope::Literal } else { Scope::Text },
            depth: 0,
            awaits_bracket: false,
            open_draft: None,
            had_draft: false,
            has_marks: false,
            results: Results::default(),
        }
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// Whether there was a tag or a block.
    pub fn has_marks(&self) -> bool {
        self.has_marks
    }

    /// Why the text so far has no answer, whatever its moves.
    pub fn objection(&self) -> Option<Unreadable> {
        if self.results.has_many_answers() {
            return Some(Unreadable::ManyAnswers);
        }
        self.open_draft.map(Unreadable::UnclosedDraft)
    }

    pub fn why_no_move(&self) -> Unreadable {
        if self.scope == Scope::Literal {
            Unreadable::NoMatch
        } else if self.had_draft {
            Unreadable::OnlyADraft
        } else {
            Unreadable::NoMove
        }
    }

    pub fn scan<'t>(&mut self, line: Line<'t>, visit: &mut impl FnMut(Event<'t>)) {
        if self.scope == Scope::Literal {
            return self.text(line, visit);
        }
        self.results.read(line.text, self.task);
        let mut start = 0;
        for at in memchr2_iter(b'<', b'[', line.text.as_bytes()) {
            if let Some((length, tag)) = tag_at(&line.text[at..]) {
                self.scan_between_tags(line.part(start..at), visit);
                self.follow(tag, line.number, visit);
                start = at + length;
            }
        }
        self.scan_between_tags(line.part(start..line.text.len()), visit);
    }

    fn follow<'t>(&mut self, tag: Tag, line: u64, visit: &mut impl FnMut(Event<'t>)) {
        self.has_marks = true;
        self.scope = Scope::Text;
        match tag {
            Tag::OpenDraft => self.open_draft = Some(line),
            Tag::CloseDraft => {
                self.open_draft = None;
                self.had_draft = true;
                visit(Event::DraftEnds);
            }
            Tag::OpenAnswer => self.open(Scope::Tagged, visit),
            Tag::CloseAnswer => {}
        }
    }

    fn open<'t>(&mut self, scope: Scope, visit: &mut impl FnMut(Event<'t>)) {
        self.has_marks = true;
        self.scope = scope;
        visit(Event::BlockOpens(scope));
    }

    /// Follows `moves = [ … ]`, and leaves out its comments.
    fn scan_between_tags<'t>(&mut self, line: Line<'t>, visit: &mut impl FnMut(Event<'t>)) {
        let text = line.text;
        let mut bracket_due = self.awaits_bracket.then(|| after_marks(text, 0));
        if self.scope != Scope::Bracketed && bracket_due.is_none() && !text.contains('=') {
            return self.text(line, visit);
        }
        let mut start = 0;
        let mut is_quoted = false;
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'=' if ends_in_moves(&text[..at]) => bracket_due = Some(after_marks(text, at + 1)),
                b'[' if bracket_due == Some(at) => {
                    self.text(line.part(start..at), visit);
                    self.open(Scope::Bracketed, visit);
                    self.depth = 1;
                    start = at + 1;
                    is_quoted = false;
                }
                _ if self.scope != Scope::Bracketed => {}
                b'"' => is_quoted = !is_quoted,
                b'[' => self.depth += 1,
                b']' if self.depth > 1 => self.depth -= 1,
                b']' => {
                    // With its bracket, since `moves = [1, 0, 2]` would otherwise be a row.
                    self.text(line.part(start..at + 1), visit);
                    self.scope = Scope::Text;
                    start = at + 1;
                }
                b'#' | b'/' if !is_quoted => {
                    let Some(mark) = comment_mark(&text[at..]) else { continue };
                    // The mark stays, so that a line of nothing but a comment counts as text.
                    self.text(line.part(start..at + mark.len()), visit);
                    note_ellipsis(line.part(at..text.len()), visit);
                    start = text.len();
                    break;
                }
                _ => {}
            }
        }
        self.awaits_bracket = bracket_due == Some(text.len());
        self.text(line.part(start..text.len()), visit);
    }

    fn text<'t>(&self, part: Line<'t>, visit: &mut impl FnMut(Event<'t>)) {
        if part.text.trim_start().is_empty() {
            return;
        }
        if self.scope.is_block() {
            note_ellipsis(part, visit);
        }
        visit(Event::Text(part, self.scope));
    }
}

fn tag_at(text: &str) -> Option<(usize, Tag)> {
    let is_here = |tag: &str| text.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    let (spelling, tag) = TAGS.into_iter().find(|(spelling, _)| is_here(spelling))?;
    Some((spelling.len(), tag))
}

fn comment_mark(text: &str) -> Option<&'static str> {
    ["#", "//"].into_iter().find(|mark| text.starts_with(mark))
}

fn note_ellipsis<'t>(part: Line, visit: &mut impl FnMut(Event<'t>)) {
    let first = ["...", "…"].iter().filter_map(|dots| part.text.find(dots)).min();
    if let Some(at) = first {
        visit(Event::Ellipsis(part.place(at)));
    }
}

/// The offset of the next thing from `at` on that is no space and no Markdown mark.
fn after_marks(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(is_mark).len()
}

fn ends_in_moves(text: &str) -> bool {
    let word = text.trim_end_matches(is_mark).as_bytes().last_chunk::<5>();
    word.is_some_and(|word| word.eq_ignore_ascii_case(b"moves"))
}

fn is_mark(c: char) -> bool {
    c.is_whitespace() || c == '*'
}
