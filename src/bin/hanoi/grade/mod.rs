//! Referees many answers, each to its own puzzle. `records` cuts a file into objects, `tasks` makes
//! a puzzle of each `record`, `check` judges its answer, and `table` adds the verdicts up.

mod by;
mod extent;
mod json;
mod record;
mod records;
mod table;
mod tasks;

pub use by::By;
pub use record::Record;
pub use records::{Entry, Records};
pub use table::Table;
pub use tasks::Tasks;
