//! Referees many answers, each to its own puzzle. `python` makes strict JSON of a file, and
//! `records` cuts that into objects. `keys` says where a `record` has its answer and its puzzle,
//! and `path` goes there. `reply` finds the answer's text, and asks `data` about a value in no
//! known wrapping. `tasks` makes the puzzle, `check` judges the answer, and `table` adds the
//! verdicts up.

mod by;
mod data;
mod extent;
pub mod json;
mod keys;
mod misses;
mod node;
mod path;
mod python;
mod record;
mod records;
mod reply;
mod table;
mod tasks;
mod value;

pub use by::By;
pub use keys::{ANSWER, KeyPath, KeyPaths, Missing};
pub use misses::Misses;
pub use record::Record;
pub use records::{Entry, Place, Records};
pub use table::Table;
pub use tasks::Tasks;
