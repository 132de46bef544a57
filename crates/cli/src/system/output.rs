//! Writing results. Use `writeln!` and `?` rather than `println!`, which panics on a closed pipe.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// Writes one JSON object on a line of its own.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Text that cannot drive a terminal: control characters, but for tab and line feed, become U+FFFD.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_to_print = |c: char| c.is_control() && c != '\n' && c != '\t';
    if text.contains(unsafe_to_print) {
        Cow::Owned(text.replace(unsafe_to_print, "\u{fffd}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Writes rows as left-aligned columns, with a rule under the first.
pub fn table(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cell = |row: &[String], column: usize| {
        printable(row.get(column).map_or("", String::as_str)).replace(['\n', '\t'], " ")
    };
    let widest = |column| rows.iter().map(|row| cell(row, column).width()).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    for (index, row) in rows.iter().enumerate() {
        let padded = widths.iter().enumerate().map(|(column, width)| {
            let text = cell(row, column);
            let padding = " ".repeat(width - text.width());
            text + &padding
        });
        writeln!(out, "{}", padded.collect::<Vec<_>>().join(" | ").trim_end())?;
        if index == 0 {
            let rules: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
            writeln!(out, "{}", rules.join("-+-"))?;
        }
    }
    Ok(())
}

/// A progress bar on standard error, drawn only when that is a terminal.
pub fn progress_bar(total: usize, things: &'static str) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}")
        .expect("the template is well formed");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(things)
}
