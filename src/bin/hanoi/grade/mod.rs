//! Referees many answers, each to its own puzzle. `python` makes strict JSON of a file, and
//! `records` cuts that into objects. `tasks` makes a puzzle of each `record`, `check` judges its
//! answer, and `table` adds the verdicts up.

mod by;
mod extent;
pub mod json;
mod python;
mod record;
mod records;
mod table;
mod tasks;

pub use by::By;
pub use record::Record;
pub use records::{Entry, Records};
pub use table::Table;
pub use tasks::Tasks;
