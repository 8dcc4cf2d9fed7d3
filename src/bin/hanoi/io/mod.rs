//! The standard streams and the progress bar, and whatever differs between systems.

pub mod output;
pub mod platform;
mod progress;
mod stdout;

pub use progress::Progress;
pub use stdout::Stdout;
