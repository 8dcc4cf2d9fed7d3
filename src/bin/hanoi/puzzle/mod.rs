//! Turns the options of a command or a record into a valid puzzle and the names of its pegs.
//!
//! `options` checks the texts, with `layout` for a start or a goal and `rule` for a rule. That
//! gives a `setup` to solve, or a `task` to referee. `solving` calls the solver.

mod layout;
mod options;
mod rule;
mod setup;
pub mod solving;
mod task;

pub use options::{CountOrNames, Options};
pub use rule::RuleName;
pub use setup::{Job, Setup};
pub use task::Task;
