//! Fits the board and its captions into the window, and paints them.

use std::time::Instant;

use hanoi::Peg;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::captions;
use crate::text::picture::{Picture, Stroke};

/// A status fits on one line of this many columns, and so on two of the narrowest window.
const STATUS_COLUMNS: u16 = 64;
const FEWEST_COLUMNS: u16 = 40;
/// For the mark before a call.
const CALLS_MARGIN: usize = 2;
const PHRASE_GAP: &str = "   ";

pub struct Screen<'a> {
    app: &'a App,
    window: Rect,
    picture: Picture<'a>,
    heading: Text<'static>,
    keys: Text<'static>,
    /// The columns and rows that it all needs.
    needs: (u16, u16),
    /// For the heading, the board with a row of air above it, the status and the keys.
    areas: [Rect; 4],
    /// For the solver's calls: beside the board, or else in what rows are left below it.
    calls: Rect,
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, window: Rect) -> Self {
        let calls_width = if app.calls.is_empty() { 0 } else { app.calls_width + CALLS_MARGIN };
        let wide = || Picture::new(app.game.position(), &app.names);
        let choices = [(wide(), calls_width), (wide().narrow(), calls_width), (wide(), 0)];
        let (picture, beside) = (choices.into_iter())
            .find(|(picture, beside)| picture.width() + beside <= window.width.into())
            .unwrap_or((wide().narrow(), 0));
        let least_columns = FEWEST_COLUMNS.max(picture.width() as u16);
        let columns = window.width.max(least_columns);
        let packed = |phrases| pack(phrases, columns.into());
        let heading = packed(captions::heading(app));
        let keys = packed(captions::ways_to_pick(app)) + packed(captions::commands(app));
        let status = STATUS_COLUMNS.div_ceil(columns).into();
        let rows = [heading.height(), picture.height() + 1, status, keys.height()];
        let rows = rows.map(|rows| rows as u16);
        let least_rows = rows.iter().sum();

        let spare_rows = window.height.saturating_sub(least_rows);
        let below =
            if calls_width > beside { spare_rows.min(picture.height() as u16 - 1) } else { 0 };
        let spacing = u16::from(spare_rows >= below + 3);
        let used = window.centered_vertically(Constraint::Length(least_rows + below + 3 * spacing));
        let rows = [rows[0], rows[1] + below, rows[2], rows[3]];
        let mut areas = Layout::vertical(rows).spacing(spacing).areas(used);
        let [middle, under] = Layout::vertical([rows[1] - below, below]).areas(areas[1]);
        let [board, side] = Layout::horizontal([picture.width() as u16, beside as u16])
            .flex(Flex::Center)
            .areas(middle);
        let calls = match beside {
            0 => under.centered_horizontally(Constraint::Length(calls_width as u16)),
            _ => side.inner(Margin::new(0, 1)),
        };
        areas[1] = board;
        let needs = (least_columns, least_rows);
        Self { app, window, picture, heading, keys, needs, areas, calls }
    }

    pub fn peg_at(&self, column: u16, row: u16) -> Option<Peg> {
        let board = self.areas[1];
        (self.fits() && board.contains(Position::new(column, row)))
            .then(|| self.picture.peg_at((column - board.x).into()))
    }

    pub fn paint(self, buffer: &mut Buffer, now: Instant, colour: bool) {
        let sentence = |text: String| Paragraph::new(text).centered().wrap(Wrap { trim: true });
        if !self.fits() {
            let (columns, rows) = self.needs;
            let text = format!("The window is too small. Make it {columns} by {rows}, or press q.");
            return sentence(text).render(self.window, buffer);
        }
        self.paint_board(buffer, now, colour);
        let [heading, _, status, keys] = self.areas;
        captions::calls(self.app, self.calls.height.into()).render(self.calls, buffer);
        let (text, ink) = captions::status(self.app);
        let style = Style { fg: ink.filter(|_| colour), ..Style::new() };
        sentence(text).style(style).render(status, buffer);
        self.heading.centered().render(heading, buffer);
        self.keys.centered().render(keys, buffer);
    }

    fn fits(&self) -> bool {
        self.needs.0 <= self.window.width && self.needs.1 <= self.window.height
    }

    fn paint_board(&self, buffer: &mut Buffer, now: Instant, colour: bool) {
        let (app, picture, board) = (self.app, &self.picture, self.areas[1]);
        let mut put = |stroke: Stroke, top: u16| {
            let ink = |number: Option<u8>| number.filter(|_| colour).map(Color::Indexed);
            let style =
                Style { fg: ink(stroke.foreground), bg: ink(stroke.background), ..Style::new() };
            buffer.set_string(board.x + stroke.x as u16, top + stroke.y as u16, stroke.text, style);
        };
        let lifted = app.spots().into_iter().find(|(_, spot)| spot.below.is_none());
        let in_the_air = match &app.flight {
            Some(flight) => Some((flight.disk, flight.cell(picture, now))),
            None => lifted.map(|(disk, spot)| (disk, spot.cell(picture))),
        };
        for stroke in picture.strokes_without(in_the_air.map(|(disk, _)| disk)) {
            put(stroke, board.y + 1);
        }
        if let Some((disk, (x, y))) = in_the_air {
            picture.disk(disk, x, y).into_iter().for_each(|stroke| put(stroke, board.y));
        }
        if !app.game.is_solving() && !app.game.is_solved() {
            let name = app.names.of(app.cursor);
            let x = board.x + (picture.centre(app.cursor) - name.width() / 2 - 1) as u16;
            buffer.set_string(x, board.bottom() - 1, format!("[{name}]"), Style::new().bold());
        }
    }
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
