//! Linux's way to fill a pipe without copying, and the program's only `unsafe`.

use std::fs::File;
use std::io::{self, IoSlice};

use rustix::fs::{OFlags, fcntl_getfl};
use rustix::mm::{Advice, madvise};
use rustix::pipe::{IoSliceRaw, SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, vmsplice};

/// The pipe size to ask for, which is the most that Linux grants an ordinary user by default.
const PIPE_BYTES: usize = 1 << 20;

/// Asks for a larger pipe, and says whether `file` is a pipe at all.
pub fn enlarge_pipe(file: &File) -> bool {
    let size = fcntl_getpipe_size(file);
    if size.is_ok_and(|bytes| bytes < PIPE_BYTES) {
        // A refusal only costs speed.
        let _ = fcntl_setpipe_size(file, PIPE_BYTES);
    }
    size.is_ok()
}

#[allow(unsafe_code)]
pub fn prefer_huge_pages(memory: &mut [u8]) {
    // SAFETY: the range is ours, and this advice never changes what it holds.
    let _ = unsafe { madvise(memory.as_mut_ptr().cast(), memory.len(), Advice::LinuxHugepage) };
}

/// Makes the pipe point at the slices, without copying them.
#[allow(unsafe_code)]
pub fn splice(pipe: &File, slices: &[IoSlice<'static>]) -> io::Result<usize> {
    if !fcntl_getfl(pipe)?.intersects(OFlags::WRONLY | OFlags::RDWR) {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let raw = Vec::from_iter(slices.iter().map(|slice| IoSliceRaw::from_slice(slice)));
    // SAFETY: on a pipe's read end `vmsplice` would write into the slices, but this end is
    // open for writing. Readers may see the pages at any later time, and shared `'static`
    // bytes are never changed or freed.
    Ok(unsafe { vmsplice(pipe, &raw, SpliceFlags::empty()) }?)
}
