//! Reads numbers as people type them and as spreadsheets save them.

use std::str::FromStr;

use super::Error;

/// Reads a hand, with spaces, tabs, commas or semicolons between its numbers.
///
/// # Errors
/// If anything is not a whole number, or a separator might be marking thousands.
pub fn parse_numbers(text: &str) -> Result<Vec<u64>, Error> {
    fields(text)?.map(number).collect()
}

/// Reads a target and then a hand, separated as for [`parse_numbers`].
///
/// # Errors
/// As for [`parse_numbers`], except that the target may be negative.
pub fn parse_target_and_numbers(text: &str) -> Result<(i64, Vec<u64>), Error> {
    if text.trim_start().starts_with([',', ';']) {
        return Err(Error::NoTarget);
    }
    let mut fields = fields(text)?;
    let first = fields.next().ok_or(Error::NoTarget)?;
    let target = whole(first.trim_end_matches(':'), Error::NotATarget)?;
    Ok((target, fields.map(number).collect::<Result<_, _>>()?))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn fields(text: &str) -> Result<impl Iterator<Item = &str>, Error> {
    // Digits and spaces alone are the usual hand, and are taken at face value.
    if text.contains([',', ';', '\t', '"']) {
        let is_space = |c: char| c.is_whitespace() && c != '\t';
        refuse_thousands(text, |c| c == ',')?;
        refuse_thousands(text, is_space)?;
    }
    Ok(text.split(is_separator).filter(|field| !field.is_empty()))
}

/// `25,100` alone is a list. Beside other separators, or as `1,000`, it may be one number.
fn refuse_thousands(text: &str, is_mark: impl Fn(char) -> bool) -> Result<(), Error> {
    let cells = text.split(|c| is_separator(c) && !is_mark(c));
    let cells: Vec<&str> = cells
        .map(|cell| cell.trim_matches(&is_mark))
        .filter(|cell| !cell.is_empty())
        .collect();
    let is_numeric = |cell: &&&str| !cell.contains(char::is_alphabetic);
    for cell in cells.iter().filter(is_numeric) {
        let groups: Vec<&str> = cell.split(&is_mark).skip(1).collect();
        let is_three = |group: &&str| group.len() == 3;
        let looks_grouped = !groups.is_empty() && groups.iter().all(is_three);
        let has_padding = groups
            .iter()
            .any(|group| is_three(group) && group.starts_with('0'));
        if has_padding || (looks_grouped && cells.len() > 1) {
            return Err(Error::Thousands(excerpt(cell)));
        }
    }
    Ok(())
}

fn number(field: &str) -> Result<u64, Error> {
    whole(field, Error::NotANumber)
}

/// Takes `7.0` and `7.00` too, but not `7.000`, which in many countries is seven thousand.
fn whole<T: FromStr>(field: &str, refusal: fn(String) -> Error) -> Result<T, Error> {
    let digits = field.strip_suffix(".0").or(field.strip_suffix(".00"));
    let whole = digits.unwrap_or(field).parse();
    whole.map_err(|_| refusal(excerpt(field)))
}

/// Enough of a field to find it by.
fn excerpt(field: &str) -> String {
    match field.char_indices().nth(30) {
        Some((end, _)) => format!("{}...", &field[..end]),
        None => field.to_owned(),
    }
}
