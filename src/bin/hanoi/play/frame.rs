//! Shares the window out among the parts of the screen.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};

/// The empty rows in a roomy window: one between each two of the heading, the board, the status and
/// the keys.
const SPACING_ROWS: u16 = 3;

/// The columns and rows that the parts ask for.
pub struct Needs {
    pub heading_rows: u16,
    /// The rows of the picture, and one above it for a lifted disk.
    pub board_rows: u16,
    pub board_columns: u16,
    pub status_rows: u16,
    pub key_rows: u16,
    /// The columns of the solver's calls, or 0 while there are none to show.
    pub call_columns: u16,
}

pub struct Areas {
    pub heading: Rect,
    pub board: Rect,
    /// The area of the solver's calls. It is beside the board, or else in the rows that are left
    /// below it.
    pub calls: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Needs {
    pub fn rows(&self) -> u16 {
        self.heading_rows + self.board_rows + self.status_rows + self.key_rows
    }

    pub fn share_out(&self, window: Rect) -> Areas {
        let calls_fit_beside = self.board_columns + self.call_columns <= window.width;
        let spare_rows = window.height.saturating_sub(self.rows());
        // The calls need a row for their title and one for each disk.
        let most_call_rows = self.board_rows - 2;
        let rows_below = if calls_fit_beside { 0 } else { spare_rows.min(most_call_rows) };
        let columns_beside = if calls_fit_beside { self.call_columns } else { 0 };
        let spacing = u16::from(spare_rows >= rows_below + SPACING_ROWS);

        let used_rows = self.rows() + rows_below + spacing * SPACING_ROWS;
        let used = window.centered_vertically(Constraint::Length(used_rows));
        let middle_rows = self.board_rows + rows_below;
        let rows = [self.heading_rows, middle_rows, self.status_rows, self.key_rows];
        let [heading, middle, status, keys] = Layout::vertical(rows).spacing(spacing).areas(used);
        let [level, below] = Layout::vertical([self.board_rows, rows_below]).areas(middle);
        let side_by_side = Layout::horizontal([self.board_columns, columns_beside]);
        let [board, beside] = side_by_side.flex(Flex::Center).areas(level);

        let calls = if calls_fit_beside {
            beside.inner(Margin::new(0, 1))
        } else {
            below.centered_horizontally(Constraint::Length(self.call_columns))
        };
        Areas { heading, board, calls, status, keys }
    }
}
