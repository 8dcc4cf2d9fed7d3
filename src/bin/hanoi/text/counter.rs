//! A number kept as its decimal digits, so that one of any size counts up in constant time.

use std::fmt::Display;

/// A number as its decimal digits. The default has no digits, and becomes 1 when it counts up.
#[derive(Clone, Default)]
pub struct Counter(Vec<u8>);

impl Counter {
    pub fn new(number: impl Display) -> Self {
        Self(number.to_string().into_bytes())
    }

    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    #[inline]
    pub fn count_up(&mut self) {
        for digit in self.0.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.0.insert(0, b'1');
    }
}
