//! Carets under the place in a line where something went wrong.

use paperone_arith::Span;
use unicode_width::UnicodeWidthChar;

use crate::system::output::printable;

/// A line of up to this many characters is shown whole.
pub const SHORT_LINE: usize = 70;

/// Carets to print under `line`, starting in the same column as it.
pub fn caret(line: &str, span: Span) -> String {
    let under = |(place, character): (usize, char)| match character {
        '\t' => "\t".to_owned(),
        _ if place < span.start => " ".repeat(character.width().unwrap_or(1)),
        _ => "^".repeat(character.width().unwrap_or(1).max(1)),
    };
    line.chars()
        .chain([' '])
        .enumerate()
        .take(span.end)
        .map(under)
        .collect()
}

/// The part of `line` around `span`, indented by two, with carets on a second line.
pub fn excerpt_with_caret(line: &str, span: Span) -> String {
    let skipped = match span.end <= SHORT_LINE {
        true => 0,
        false => span.start.saturating_sub(SHORT_LINE / 2),
    };
    let excerpt: String = line.chars().skip(skipped).take(SHORT_LINE).collect();
    let excerpt = printable(&excerpt).replace('\n', " ");
    let (start, end) = (span.start - skipped, span.end - skipped);
    format!("  {excerpt}\n  {}", caret(&excerpt, Span { start, end }))
}
