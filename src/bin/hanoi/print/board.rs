//! Draws a position as text for standard output: the picture where it fits, and else a list.

use std::io::{self, IsTerminal};

use anstyle::Style;
use crossterm::terminal;
use hanoi::Position;
use unicode_width::UnicodeWidthStr;

use crate::io::output;
use crate::text::names::Names;
use crate::text::picture::Picture;

const COLUMNS_WITHOUT_TERMINAL: usize = 80;

pub struct Board<'a> {
    names: &'a Names,
    has_room: bool,
    has_colour: bool,
}

impl<'a> Board<'a> {
    /// Makes a board that can draw any position with the same disks as `position`.
    pub fn new(position: &Position, names: &'a Names) -> Self {
        let picture = Picture::new(position, names);
        let (columns, rows) = window().unwrap_or((COLUMNS_WITHOUT_TERMINAL, usize::MAX));
        let has_room = picture.width() <= columns && picture.height() <= rows;
        Self { names, has_room, has_colour: output::wants_colour(io::stdout()) }
    }

    pub fn draw(&self, position: &Position) -> String {
        if self.has_room {
            paint(&Picture::new(position, self.names), self.has_colour)
        } else {
            list(position, self.names)
        }
    }
}

/// The terminal's columns and rows, if standard output is a terminal that reports them.
fn window() -> Option<(usize, usize)> {
    if !io::stdout().is_terminal() {
        return None;
    }
    let (columns, rows) = terminal::size().ok()?;
    (columns > 0 && rows > 0).then_some((columns.into(), rows.into()))
}

fn paint(picture: &Picture, has_colour: bool) -> String {
    let ink = |number: Option<u8>| number.filter(|_| has_colour).map(Into::into);
    let strokes = picture.strokes_without(None);
    let mut text = String::new();
    for row in strokes.chunk_by(|one, next| one.y == next.y) {
        let mut x = 0;
        for stroke in row {
            let gap = " ".repeat(stroke.x - x);
            let style = Style::new().fg_color(ink(stroke.foreground));
            let style = style.bg_color(ink(stroke.background));
            text += &format!("{gap}{style}{}{style:#}", stroke.text);
            x = stroke.x + stroke.text.width();
        }
        text.push('\n');
    }
    text
}

fn list(position: &Position, names: &Names) -> String {
    let mut text = String::new();
    for peg in names.pegs().iter() {
        let name = names.of(peg);
        let padding = " ".repeat(names.widest() - name.width());
        let disks = String::from_iter(position.stack(peg).iter().map(|disk| format!(" {disk}")));
        text += &format!("{padding}{name}:{disks}\n");
    }
    text
}
