//! Referees many answers, each to its own puzzle. A line is a `record`, `tasks` makes a puzzle of
//! it, `check` judges its answer, and `table` adds the verdicts up.

mod record;
mod table;
mod tasks;

pub use record::{Record, other_layout};
pub use table::Table;
pub use tasks::Tasks;
