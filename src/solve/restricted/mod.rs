//! The recursion under a [`Rule`](crate::Rule) that forbids some moves (Sapir, "The Tower of Hanoi with
//! forbidden moves", 2004).
//!
//! The largest disk takes one of two routes, and the others keep out of its way. In a whole tower
//! the largest disk goes direct wherever the rule allows. `lengths` counts a tower's moves, and
//! `between` chooses the routes between any two positions.

mod between;
mod lengths;
mod route;

pub(super) use between::shortest;
pub(super) use lengths::Lengths;
pub(super) use route::{is_one_move, steps};
