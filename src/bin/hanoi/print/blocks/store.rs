//! A bounded store for text that a pipe may point at.

use std::mem;

use crate::io::platform;

/// The size of the store. Long lines or many pegs have more blocks than are worth keeping.
const STORE_BYTES: usize = 16 << 20;
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Memory for text that is never changed or freed.
///
/// The memory is leaked, because a pipe's reader may look at it even after the process has ended.
/// Its pages cost nothing until they are written.
pub struct Store {
    free: &'static mut [u8],
}

impl Store {
    pub fn new() -> Self {
        let memory = vec![0; STORE_BYTES + HUGE_PAGE_BYTES].leak();
        let start = memory.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
        Self { free: &mut memory[start..start + STORE_BYTES] }
    }

    /// Makes a store that prefers huge pages.
    ///
    /// The kernel passes those through a pipe about a fifth faster, but is slow to clear one.
    pub fn for_long_output() -> Self {
        let store = Self::new();
        platform::prefer_huge_pages(store.free);
        store
    }

    /// Copies `text` into the store and returns the copy, or `None` if there is no room.
    pub fn keep(&mut self, text: &[u8]) -> Option<&'static [u8]> {
        if text.len() > self.free.len() {
            return None;
        }
        let (kept, free) = mem::take(&mut self.free).split_at_mut(text.len());
        self.free = free;
        kept.copy_from_slice(text);
        Some(kept)
    }
}
