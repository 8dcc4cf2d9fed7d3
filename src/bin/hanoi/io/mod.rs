//! The standard streams and the progress bar, and whatever differs between systems.

mod buffer;
mod input;
mod inputs;
mod lines;
pub mod output;
mod patient;
pub mod platform;
mod progress;
mod stdout;

pub use buffer::Buffer;
pub use input::Input;
pub use inputs::Inputs;
pub use lines::{Lines, decoded, decoded_lossily};
pub use progress::{Progress, say_if_slow};
pub use stdout::{Splice, Stdout};
