//! Systems without `vmsplice`, where the printer uses plain writes.

use std::fs::File;
use std::io::{self, IoSlice};

pub fn enlarge_pipe(_: &File) -> bool {
    false
}

pub fn prefer_huge_pages(_: &mut [u8]) {}

pub fn splice(_: &File, _: &[IoSlice<'static>]) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
