//! Everything about files and pipes that differs between systems, and the program's only `unsafe`.

pub use files::{duplicate, free_space, wait_until_writable};
pub use pipes::{enlarge_pipe, prefer_huge_pages, splice};

#[cfg(target_os = "linux")]
mod pipes {
    use std::fs::File;
    use std::io::{self, IoSlice};

    use rustix::fs::{OFlags, fcntl_getfl};
    use rustix::mm::{Advice, madvise};
    use rustix::pipe::{IoSliceRaw, SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, vmsplice};

    /// The most that Linux grants an ordinary user by default.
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
        let _ = unsafe {
            madvise(
                memory.as_mut_ptr().cast(),
                memory.len(),
                Advice::LinuxHugepage,
            )
        };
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
}

#[cfg(not(target_os = "linux"))]
mod pipes {
    use std::fs::File;
    use std::io::{self, IoSlice};

    pub fn enlarge_pipe(_: &File) -> bool {
        false
    }

    pub fn prefer_huge_pages(_: &mut [u8]) {}

    pub fn splice(_: &File, _: &[IoSlice<'static>]) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(unix)]
mod files {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, poll};

    pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
        Ok(stream.as_fd().try_clone_to_owned()?.into())
    }

    pub fn free_space(file: &File) -> Option<u64> {
        let system = rustix::fs::fstatvfs(file).ok()?;
        (system.f_blocks > 0).then(|| system.f_bavail.saturating_mul(system.f_frsize))
    }

    pub fn wait_until_writable(file: &File) -> io::Result<()> {
        poll(&mut [PollFd::new(file, PollFlags::OUT)], None)?;
        Ok(())
    }
}

#[cfg(windows)]
mod files {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::AsHandle;

    pub fn duplicate(stream: impl AsHandle) -> io::Result<File> {
        Ok(stream.as_handle().try_clone_to_owned()?.into())
    }

    pub fn free_space(_: &File) -> Option<u64> {
        None
    }

    pub fn wait_until_writable(_: &File) -> io::Result<()> {
        std::thread::sleep(std::time::Duration::from_millis(1));
        Ok(())
    }
}
