//! Step 1: finds the answer.
//!
//! All before the last `</think>` is a draft. Of the rest, the last `moves = [ … ]` or
//! `<answer> … </answer>` with a move in it is the answer, and if there is none, the text itself.

use super::doubt::Unreadable;
use super::line::Line;
use super::notations::template::{self, Strict};
use super::passage::{Passage, Scope};
use super::results::Results;
use super::{Outcome, Style, Task, Verdict};

#[derive(Clone, Copy)]
enum Tag {
    OpenDraft,
    CloseDraft,
    OpenAnswer,
    CloseAnswer,
}

const TAGS: [(&str, Tag); 4] = [
    ("<think>", Tag::OpenDraft),
    ("</think>", Tag::CloseDraft),
    ("<answer>", Tag::OpenAnswer),
    ("</answer>", Tag::CloseAnswer),
];

pub struct Answer<'a> {
    task: &'a Task,
    style: &'a Style,
    text: Passage<'a>,
    tagged: Option<Block<'a>>,
    list: Option<Block<'a>>,
    /// The list's open square brackets.
    depth: u64,
    /// Whether the last line ended in `moves =`.
    awaits_list: bool,
    /// The last finished block with a move in it, after its number.
    last_block: Option<(u64, Outcome)>,
    blocks: u64,
    /// Counts the tags and the ends of lists.
    marks: u64,
    /// The line of an open `<think>`.
    open_draft: Option<u64>,
    had_draft: bool,
    results: Results,
}

struct Block<'a> {
    number: u64,
    passage: Passage<'a>,
}

impl<'a> Answer<'a> {
    pub fn new(task: &'a Task, style: &'a Style) -> Self {
        let text = match style {
            Style::Tolerant => Passage::new(task, Scope::Text),
            Style::Template(template) => {
                Passage::literal(task, template::notations(template, task))
            }
            Style::Strict(format) => {
                Passage::literal(task, vec![Box::new(Strict::new(*format, task))])
            }
        };
        Self {
            task,
            style,
            text,
            tagged: None,
            list: None,
            depth: 0,
            awaits_list: false,
            last_block: None,
            blocks: 0,
            marks: 0,
            open_draft: None,
            had_draft: false,
            results: Results::default(),
        }
    }

    /// Returns the passage that the line went to, unless it began or ended one.
    pub fn read(&mut self, line: Line) -> Option<&mut Passage<'a>> {
        if !matches!(self.style, Style::Tolerant) {
            self.text.read(line);
            return Some(&mut self.text);
        }
        self.results.read(line.text, self.task);
        let (marks, mut start) = (self.marks, 0);
        for (at, _) in line.text.match_indices('<') {
            let is_here = |tag: &str| {
                line.text.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
            };
            if let Some((text, tag)) = TAGS.into_iter().find(|(text, _)| is_here(text)) {
                self.read_between_tags(line.part(start..at));
                self.follow(tag, line.number);
                start = at + text.len();
            }
        }
        self.read_between_tags(line.part(start..line.text.len()));
        (marks == self.marks).then(|| self.passage())
    }

    fn passage(&mut self) -> &mut Passage<'a> {
        let block = self.list.as_mut().or(self.tagged.as_mut());
        block.map_or(&mut self.text, |block| &mut block.passage)
    }

    fn follow(&mut self, tag: Tag, line: u64) {
        let list = self.list.take();
        self.close(list);
        match tag {
            Tag::OpenDraft => self.open_draft = Some(line),
            Tag::CloseDraft => {
                (self.text, self.tagged) = (Passage::new(self.task, Scope::Text), None);
                (self.last_block, self.open_draft, self.had_draft) = (None, None, true);
            }
            Tag::OpenAnswer | Tag::CloseAnswer => {
                let tagged = self.tagged.take();
                self.close(tagged);
                if matches!(tag, Tag::OpenAnswer) {
                    (self.tagged, self.open_draft) = (Some(self.open(Scope::Answer)), None);
                }
            }
        }
    }

    /// Follows `moves = [ … ]`, and leaves out its comments.
    fn read_between_tags(&mut self, line: Line) {
        let (text, mut start, mut is_quoted) = (line.text, 0, false);
        let mut opens_at = self.awaits_list.then(|| skip_marks(text, 0));
        self.awaits_list = opens_at == Some(text.len());
        if self.list.is_none() && opens_at.is_none() && !text.contains('=') {
            return self.passage().read(line);
        }
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'=' if ends_in_moves(&text[..at]) => {
                    opens_at = Some(skip_marks(text, at + 1));
                    self.awaits_list = opens_at == Some(text.len());
                }
                b'[' if opens_at == Some(at) => {
                    self.passage().read(line.part(start..at));
                    let list = self.list.take();
                    self.close(list);
                    (self.list, self.depth) = (Some(self.open(Scope::List)), 1);
                    (start, is_quoted) = (at + 1, false);
                }
                _ if self.list.is_none() => {}
                b'"' => is_quoted = !is_quoted,
                b'[' => self.depth += 1,
                b']' if self.depth > 1 => self.depth -= 1,
                b']' => {
                    // With its bracket, since `moves = [1, 0, 2]` would otherwise be a row.
                    self.passage().read(line.part(start..at + 1));
                    let list = self.list.take();
                    self.close(list);
                    start = at + 1;
                }
                b'#' | b'/' if !is_quoted && (byte == b'#' || text[at..].starts_with("//")) => {
                    // The mark stays, so that a line of nothing but a comment counts as text.
                    self.passage().read(line.part(start..at + 1 + usize::from(byte == b'/')));
                    return self.passage().note_ellipsis(line.part(at..text.len()));
                }
                _ => {}
            }
        }
        self.passage().read(line.part(start..text.len()));
    }

    fn open(&mut self, scope: Scope) -> Block<'a> {
        self.blocks += 1;
        Block { number: self.blocks, passage: Passage::new(self.task, scope) }
    }

    fn close(&mut self, block: Option<Block>) {
        self.marks += 1;
        if let Some(Block { number, passage }) = block
            && self.last_block.as_ref().is_none_or(|(last, _)| number > *last)
            && let Ok(outcome) = passage.judge()
        {
            self.last_block = Some((number, outcome));
        }
    }

    pub fn finish(mut self) -> Outcome {
        let (task, has_marks) = (self.task, self.marks > 0);
        self.follow(Tag::CloseAnswer, 0);
        let judged = match (self.open_draft, self.last_block) {
            _ if self.results.has_many_answers() => Err(Some(Unreadable::ManyAnswers)),
            (Some(line), _) => Err(Some(Unreadable::UnclosedDraft(line))),
            (_, Some((_, outcome))) => Ok(outcome),
            _ => self.text.judge(),
        };
        judged.unwrap_or_else(|reason| {
            let reason = match (reason, self.style) {
                (None, _) if !has_marks => {
                    return Outcome::without_moves(
                        task,
                        Verdict::of_legal_moves(task, 0, &task.start),
                    );
                }
                (None | Some(Unreadable::NoMove), _) if self.had_draft => Unreadable::OnlyADraft,
                (Some(Unreadable::NoMove), Style::Template(_)) => Unreadable::NoMatch,
                (reason, _) => reason.unwrap_or(Unreadable::NoMove),
            };
            Outcome::unreadable(task, reason)
        })
    }
}

/// The offset of the next thing from `at` on that is no space and no Markdown mark.
fn skip_marks(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(is_mark).len()
}

pub fn ends_in_moves(text: &str) -> bool {
    let word = text.trim_end_matches(is_mark).as_bytes().last_chunk::<5>();
    word.is_some_and(|word| word.eq_ignore_ascii_case(b"moves"))
}

fn is_mark(c: char) -> bool {
    c.is_whitespace() || c == '*'
}
