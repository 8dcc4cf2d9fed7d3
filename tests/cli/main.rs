//! The command, end to end: one test program, with a file for each command.

#[cfg(unix)]
mod advice;
mod arguments;
mod check;
#[cfg(unix)]
mod check_advice;
mod check_cures;
mod check_doubts;
mod check_length;
mod check_notes;
mod check_reading;
mod check_samples;
mod check_strict;
mod check_surroundings;
mod check_wordings;
mod check_wrapping;
mod common;
mod count;
mod generate;
mod grade;
mod grade_paths;
mod grade_records;
mod grade_replies;
mod grade_wrappings;
mod gradebook;
mod little_memory;
mod moves;
#[path = "../oracle/mod.rs"]
mod oracle;
mod own_output;
mod play;
mod readme;
mod show;
mod streams;
mod terminal;
mod trace;
mod tree;
#[cfg(unix)]
mod window;
