//! Makes other people's text safe to show in a message.

/// How many characters of a long text a message shows.
const SHOWN_CHARS: usize = 100;
/// How many of the characters shown come before the part that matters.
const LEAD_CHARS: usize = 40;

/// Returns `text` with escapes for control characters, and for characters that reorder a line.
pub fn escaped(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `text` escaped, and quoted as one word for a POSIX shell.
pub fn for_shell(text: &str) -> String {
    format!("'{}'", escaped(text).replace('\'', r"'\''"))
}

/// `text` escaped and, if it is long, cut to what lies around the byte offset `at`.
pub fn excerpt(text: &str, at: usize) -> String {
    if text.chars().nth(SHOWN_CHARS).is_none() {
        return escaped(text);
    }
    let lead = text[..at].char_indices().rev().take(LEAD_CHARS);
    let start = lead.last().map_or(0, |(offset, _)| offset);
    let shown = String::from_iter(text[start..].chars().take(SHOWN_CHARS));
    let before = if start > 0 { "…" } else { "" };
    let after = if start + shown.len() < text.len() { "…" } else { "" };
    format!("{before}{}{after}", escaped(&shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(escaped("é\u{1b}[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
    }

    #[test]
    fn a_long_text_is_cut_around_the_offset() {
        let text = format!("{}X{}", "é".repeat(500), "z".repeat(500));
        let around = format!("…{}X{}…", "é".repeat(40), "z".repeat(59));
        assert_eq!(excerpt(&text, 1000), around);
        assert_eq!(excerpt(&text, 0), format!("{}…", "é".repeat(100)));
        assert_eq!(excerpt(&text, 1500), format!("…{}", "z".repeat(41)));
    }
}
