//! Files on Windows, which has no signals to catch.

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

pub enum Signal {}

impl Signal {
    pub fn obey(self) -> io::Result<()> {
        match self {}
    }
}

pub fn catch_signals(_: impl Fn(Signal)) -> io::Result<()> {
    Ok(())
}
