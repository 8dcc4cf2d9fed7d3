//! Decodes JSON values, searches them, writes them, and words the errors in them.
//!
//! A value may have 256 MiB, so none is copied more than once.

mod decode;
mod error;
mod strings;
mod write;

pub use decode::{append_string, is_empty, is_null, is_string, text};
pub use error::not_valid;
pub use strings::{string_fields, strings_in};
pub use write::write_line;
