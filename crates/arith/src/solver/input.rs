//! Reads numbers as people type them and as spreadsheets save them.

use super::Error;

/// Reads a hand, with spaces, tabs, commas or semicolons between its numbers.
///
/// # Errors
/// If anything is not a whole number, or a comma might be marking thousands.
pub fn parse_numbers(text: &str) -> Result<Vec<u64>, Error> {
    fields(text)?.map(number).collect()
}

/// Reads a target and then a hand, separated as for [`parse_numbers`].
///
/// # Errors
/// As for [`parse_numbers`], except that the target may be negative.
pub fn parse_target_and_numbers(text: &str) -> Result<(i64, Vec<u64>), Error> {
    let mut fields = fields(text)?;
    let first = fields.next().unwrap_or_default();
    let target = first.strip_suffix(':').unwrap_or(first).parse();
    let target = target.map_err(|_| Error::NotATarget(excerpt(first)))?;
    Ok((target, fields.map(number).collect::<Result<_, _>>()?))
}

fn fields(text: &str) -> Result<impl Iterator<Item = &str>, Error> {
    let is_gap = |c: char| c.is_whitespace() || c == ';' || c == '"';
    if text.contains(',') {
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        // `25,100` alone is a list. Beside other separators, or as `1,000`, it may be one number.
        let doubtful = |word: &&&str| is_grouped(word) && (words.len() > 1 || word.contains(",0"));
        if let Some(word) = words.iter().find(doubtful) {
            return Err(Error::Thousands(excerpt(word)));
        }
    }
    let fields = text.split(move |c| is_gap(c) || c == ',');
    Ok(fields.filter(|field| !field.is_empty()))
}

/// Whether a comma is followed by a group of three digits that would fit a larger number.
fn is_grouped(word: &str) -> bool {
    let mut groups = word.trim_matches(',').split(',').skip(1).peekable();
    let has_leading_zero = |group: &str| group.len() == 3 && group.starts_with('0');
    groups.clone().any(has_leading_zero)
        || (groups.peek().is_some() && groups.all(|group| group.len() == 3))
}

fn number(field: &str) -> Result<u64, Error> {
    field.parse().map_err(|_| Error::NotANumber(excerpt(field)))
}

/// Enough of a field to find it by.
fn excerpt(field: &str) -> String {
    match field.char_indices().nth(30) {
        Some((end, _)) => format!("{}...", &field[..end]),
        None => field.to_owned(),
    }
}
