//! Decodes JSON values, writes them, and words the errors in them.
//!
//! A value may have 256 MiB, so none is copied more than once.

mod decode;
mod error;
mod write;

pub use decode::{append_string, is_empty, is_null, is_string, string_fields, text};
pub use error::not_valid;
pub use write::write_line;
