//! A position as text for standard output: the picture where it fits, and else a list.

use std::fmt::Write;
use std::io;

use anstyle::Style;
use hanoi::Position;
use terminal_size::{Height, Width, terminal_size_of};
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
    /// For any position with the same disks as this one.
    pub fn new(position: &Position, names: &'a Names) -> Self {
        let picture = Picture::new(position, names);
        let (columns, rows) = match terminal_size_of(io::stdout()) {
            Some((Width(columns), Height(rows))) => (columns.into(), rows.into()),
            None => (COLUMNS_WITHOUT_TERMINAL, usize::MAX),
        };
        let has_room = picture.width() <= columns && picture.height() <= rows;
        Self { names, has_room, has_colour: output::wants_colour(io::stdout()) }
    }

    pub fn draw(&self, position: &Position) -> String {
        match self.has_room {
            true => paint(&Picture::new(position, self.names), self.has_colour),
            false => list(position, self.names),
        }
    }
}

fn paint(picture: &Picture, colour: bool) -> String {
    let (mut text, mut x, mut y) = (String::new(), 0, 0);
    for stroke in picture.strokes_without(None) {
        if stroke.y > y {
            text.push('\n');
            (x, y) = (0, stroke.y);
        }
        let ink = |number: Option<u8>| number.filter(|_| colour).map(Into::into);
        let style = Style::new().fg_color(ink(stroke.foreground)).bg_color(ink(stroke.background));
        let _ = write!(text, "{}{style}{}{style:#}", " ".repeat(stroke.x - x), stroke.text);
        x = stroke.x + stroke.text.width();
    }
    text + "\n"
}

fn list(position: &Position, names: &Names) -> String {
    let widest = names.all().iter().map(|name| name.width()).max().unwrap_or(0);
    let line = |peg| {
        let name = names.of(peg);
        let disks = String::from_iter(position.stack(peg).iter().map(|disk| format!(" {disk}")));
        format!("{}{name}:{disks}\n", " ".repeat(widest - name.width()))
    };
    names.pegs().iter().map(line).collect()
}
