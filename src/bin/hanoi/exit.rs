//! The exit codes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// `check` found the moves wrong.
    Wrong = 1,
    /// The input was bad, or there was an I/O error.
    Trouble = 2,
}
