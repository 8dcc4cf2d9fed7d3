//! Fits the board and its captions into the window, and paints them.

use std::time::Instant;

use hanoi::{Disk, Peg};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::captions;
use super::frame::{Areas, Needs};
use crate::text::picture::{Picture, Stroke};

/// The columns that the longest status needs, which make two lines of the narrowest window.
const STATUS_COLUMNS: u16 = 64;
const FEWEST_COLUMNS: u16 = 40;
/// The columns kept free for the mark before a call.
const CALLS_MARGIN: usize = 2;
const PHRASE_GAP: &str = "   ";

pub struct Screen<'a> {
    app: &'a App,
    window: Rect,
    picture: Picture<'a>,
    heading: Text<'static>,
    keys: Text<'static>,
    least_columns: u16,
    least_rows: u16,
    areas: Areas,
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, window: Rect) -> Self {
        let call_columns = if app.calls.is_empty() { 0 } else { app.calls_width + CALLS_MARGIN };
        let picture = fitting_picture(app, call_columns, window.width.into());
        let least_columns = FEWEST_COLUMNS.max(picture.width() as u16);
        let columns = window.width.max(least_columns);
        let packed = |phrases| pack(phrases, columns.into());
        let heading = packed(captions::heading(app));
        let keys = packed(captions::ways_to_pick(app)) + packed(captions::commands(app));
        let needs = Needs {
            heading_rows: heading.height() as u16,
            board_rows: picture.height() as u16 + 1,
            board_columns: picture.width() as u16,
            status_rows: STATUS_COLUMNS.div_ceil(columns),
            key_rows: keys.height() as u16,
            call_columns: call_columns as u16,
        };
        let least_rows = needs.rows();
        let areas = needs.share_out(window);
        Self { app, window, picture, heading, keys, least_columns, least_rows, areas }
    }

    pub fn peg_at(&self, column: u16, row: u16) -> Option<Peg> {
        let board = self.areas.board;
        let is_on_the_board = self.fits() && board.contains((column, row).into());
        is_on_the_board.then(|| self.picture.peg_at((column - board.x).into()))
    }

    pub fn paint(self, buffer: &mut Buffer, now: Instant, colour: bool) {
        let sentence = |text: String| Paragraph::new(text).centered().wrap(Wrap { trim: true });
        if !self.fits() {
            let size = format!("{} by {}", self.least_columns, self.least_rows);
            let text = format!("The window is too small. Make it {size}, or press q.");
            sentence(text).render(self.window, buffer);
            return;
        }
        self.paint_board(buffer, now, colour);
        self.paint_cursor(buffer);
        let areas = self.areas;
        captions::calls(self.app, areas.calls.height.into()).render(areas.calls, buffer);
        let (status, ink) = captions::status(self.app);
        let style = Style { fg: ink.filter(|_| colour), ..Style::new() };
        sentence(status).style(style).render(areas.status, buffer);
        self.heading.centered().render(areas.heading, buffer);
        self.keys.centered().render(areas.keys, buffer);
    }

    fn fits(&self) -> bool {
        self.least_columns <= self.window.width && self.least_rows <= self.window.height
    }

    fn paint_board(&self, buffer: &mut Buffer, now: Instant, colour: bool) {
        let board = self.areas.board;
        let mut put = |stroke: Stroke, top: u16| {
            let ink = |number: Option<u8>| number.filter(|_| colour).map(Color::Indexed);
            let style =
                Style { fg: ink(stroke.foreground), bg: ink(stroke.background), ..Style::new() };
            buffer.set_string(board.x + stroke.x as u16, top + stroke.y as u16, stroke.text, style);
        };
        let in_the_air = self.disk_in_the_air(now);
        for stroke in self.picture.strokes_without(in_the_air.map(|(disk, _)| disk)) {
            put(stroke, board.y + 1);
        }
        if let Some((disk, (x, y))) = in_the_air {
            for stroke in self.picture.disk(disk, x, y) {
                put(stroke, board.y);
            }
        }
    }

    /// The disk that is flying or lifted, and its cell.
    fn disk_in_the_air(&self, now: Instant) -> Option<(Disk, (usize, usize))> {
        if let Some(flight) = &self.app.flight {
            return Some((flight.disk, flight.cell(&self.picture, now)));
        }
        let (disk, spot) = self.app.spots().into_iter().find(|(_, spot)| spot.below.is_none())?;
        Some((disk, spot.cell(&self.picture)))
    }

    fn paint_cursor(&self, buffer: &mut Buffer) {
        let App { game, names, cursor, .. } = self.app;
        if game.is_solving() || game.is_solved() {
            return;
        }
        let board = self.areas.board;
        let name = names.of(*cursor);
        let x = board.x + (self.picture.centre(*cursor) - name.width() / 2 - 1) as u16;
        buffer.set_string(x, board.bottom() - 1, format!("[{name}]"), Style::new().bold());
    }
}

/// Chooses the wide picture, unless only the narrow one fits or leaves room for the calls.
fn fitting_picture(app: &App, call_columns: usize, columns: usize) -> Picture<'_> {
    let wide = Picture::new(app.game.position(), &app.names);
    let narrow = Picture::new(app.game.position(), &app.names).narrow();
    let leaves_room = |picture: &Picture| picture.width() + call_columns <= columns;
    let only_narrow_leaves_room = leaves_room(&narrow) && !leaves_room(&wide);
    if wide.width() > columns || only_narrow_leaves_room { narrow } else { wide }
}

/// Puts as many phrases on each line as fit.
fn pack(phrases: Vec<Line<'static>>, columns: usize) -> Text<'static> {
    let mut lines: Vec<Line> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if line.width() + PHRASE_GAP.len() + phrase.width() <= columns => {
                line.push_span(PHRASE_GAP);
                line.spans.extend(phrase.spans);
            }
            _ => lines.push(phrase),
        }
    }
    lines.into()
}

#[cfg(test)]
mod tests;
