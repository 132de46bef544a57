//! A report as plain text.

use std::fmt;

use textwrap::Options;

use crate::report::{Finding, Note, Report, Verdict};

/// Said under every mark.
pub const DISCLAIMER: &str = "This mark is advice from paperone, not a mark from an exam board.";

const USUAL_WIDTH: usize = 80;
const NARROWEST: usize = 40;

impl Verdict {
    /// `earned`, `lost` or `unsure`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Earned => "earned",
            Self::Lost => "lost",
            Self::Unsure => "unsure",
        }
    }
}

impl Report {
    /// The mark in one line, such as `7 out of 8` or `5 out of 8, and 3 unsure`.
    pub fn headline(&self) -> String {
        let mark = format!("{} out of {}", self.total, self.out_of);
        match self
            .points
            .iter()
            .filter(|p| p.verdict == Verdict::Unsure)
            .count()
        {
            0 if self.capped => format!("{mark} (capped)"),
            0 => mark,
            unsure => format!("{mark}, and {unsure} unsure"),
        }
    }
}

/// The whole report. It is wrapped to the formatter's width, as in `{report:100}`, or to 80.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.headline())?;
        let digits = self.out_of.to_string().len();
        let margin = " ".repeat(digits + "  earned  ".len());
        let mut previous: Option<&Finding> = None;
        for point in &self.points {
            let lead = format!("{:>digits$}  {:6}  ", point.id, point.verdict.name());
            paragraph(f, &lead, &point.title)?;
            if point.verdict == Verdict::Earned {
                previous = None;
            } else if previous.replace(&point.finding) == Some(&point.finding) {
                paragraph(f, &margin, "As above.")?;
            } else {
                finding(f, &margin, &point.finding)?;
            }
        }
        if let Some(cap) = &self.cap {
            writeln!(f)?;
            let why = "the program does not yet do all that the question asks";
            paragraph(f, "", &format!("Capped at {}, because {why}:", self.total))?;
            finding(f, "  ", cap)?;
        }
        notes(f, "Slips put right, at no cost:", &self.repairs)?;
        notes(f, "Advice, which carries no mark:", &self.advice)
    }
}

fn finding(f: &mut fmt::Formatter<'_>, margin: &str, finding: &Finding) -> fmt::Result {
    paragraph(f, margin, &finding.reason)?;
    let names_line = |line: &u32| {
        finding
            .reason
            .to_lowercase()
            .contains(&format!("line {line}"))
    };
    let line = finding.line.filter(|line| !names_line(line));
    match (&finding.mistake, line) {
        (Some(mistake), Some(line)) => paragraph(
            f,
            margin,
            &format!("Mistake, line {line}: {}.", mistake.name),
        ),
        (Some(mistake), None) => paragraph(f, margin, &format!("Mistake: {}.", mistake.name)),
        (None, Some(line)) => paragraph(f, margin, &format!("See line {line}.")),
        (None, None) => Ok(()),
    }
}

fn notes(f: &mut fmt::Formatter<'_>, heading: &str, notes: &[Note]) -> fmt::Result {
    if !notes.is_empty() {
        writeln!(f, "\n{heading}")?;
    }
    notes.iter().try_for_each(|note| match note.line {
        Some(line) => paragraph(f, &format!("  line {line}: "), &note.text),
        None => paragraph(f, "  ", &note.text),
    })
}

/// Writes `text` after `lead`, with its later lines under its first.
fn paragraph(f: &mut fmt::Formatter<'_>, lead: &str, text: &str) -> fmt::Result {
    let hanging = " ".repeat(lead.len());
    let options = Options::new(f.width().unwrap_or(USUAL_WIDTH).max(NARROWEST));
    let options = options.initial_indent(lead).subsequent_indent(&hanging);
    writeln!(f, "{}", textwrap::fill(text, options))
}
