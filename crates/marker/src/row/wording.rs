//! Puts a turn into words, as the evidence for a lost mark.

use paperone_lang::{Budget, Error, ErrorKind, Position};

use super::board::Row;
use super::player::Play;
use super::slips::{self, Slip};
use super::turn::Then;
use crate::report::{Counterexample, Finding, Scenario, own_line};

/// Why a point is earned, or why it is lost.
pub enum Judgement {
    Earned(Finding),
    Lost(Finding),
}

impl Judgement {
    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Lost(_))
    }
}

/// Longer lists of entries are cut short in the middle.
const MOST_ENTRIES_SHOWN: usize = 8;

/// A turn that went wrong, as two phrases.
pub struct Fault<'a> {
    pub play: &'a Play,
    pub slip: Slip,
    pub at: Option<Position>,
    /// What should have happened: "the player should go back to cell 0".
    pub expected: String,
    /// What did: "the player stays on cell 2".
    pub actual: String,
}

impl Fault<'_> {
    /// The finding, which says what should have happened and then what did.
    pub fn finding(self) -> Finding {
        let clause = format!("{}, but {}", self.expected, self.actual);
        self.finding_that(&clause)
    }

    pub fn finding_that(self, clause: &str) -> Finding {
        let Play { row, entries, .. } = self.play;
        let fact = format!(
            "On {}, {}: {clause}.",
            row_in_words(row),
            entries_in_words(entries)
        );
        let mut finding = self.slip.found(&fact, self.at);
        finding.counterexample = Some(Counterexample {
            scenario: scenario(row, entries),
            expected: self.expected,
            actual: self.actual,
        });
        finding
    }

    /// Blames the turn's error, if it ended in one.
    pub fn or_error(self, blame: impl FnOnce(&Error) -> Slip) -> Self {
        match self.play.turn.error() {
            Some(error) => Self {
                slip: blame(error),
                at: Some(error.at),
                actual: error_in_words(error),
                ..self
            },
            None => self,
        }
    }
}

pub fn scenario(row: &Row, entries: &[i64]) -> Scenario {
    Scenario {
        given: [("row".to_owned(), row.to_string().into())].into(),
        entries: entries.iter().map(i64::to_string).collect(),
        ..Scenario::default()
    }
}

/// "line 5", or something vaguer for a place that is not in the student's own text.
pub fn line(at: Option<Position>) -> String {
    match at.and_then(own_line) {
        Some(line) => format!("line {line}"),
        None => "the program".to_owned(),
    }
}

pub fn error_in_words(error: &Error) -> String {
    let line = line(Some(error.at));
    match error.kind {
        ErrorKind::Budget(Budget::Steps | Budget::Output) => {
            format!("{line} keeps repeating and the turn never ends")
        }
        _ => format!("{line} stops with an error ({})", error.message),
    }
}

pub fn slip_for_error(error: &Error) -> Slip {
    match error.kind {
        ErrorKind::Budget(Budget::Steps | Budget::Output) => slips::ENDLESS_LOOP,
        _ => slips::STOPS_WITH_ERROR,
    }
}

/// Where a turn left the player, as a phrase.
pub fn outcome(play: &Play) -> String {
    let turn = &play.turn;
    match turn.after {
        0 if turn.was_sent_back() => {
            format!("{} sends the player back to cell 0", line(turn.reset_at))
        }
        after if after == turn.before => format!("the player stays on cell {after}"),
        after if (0..=play.row.last()).contains(&after) => {
            format!("the player ends up on cell {after}")
        }
        after if matches!(turn.then, Then::Ends(_)) => {
            format!("the loop ends with the position at {after}")
        }
        after => format!("the position is left at {after}"),
    }
}

fn row_in_words(row: &Row) -> String {
    const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];
    let length = row.cells().len();
    let in_words = NUMBERS.get(length.wrapping_sub(2));
    let length = in_words.map_or(length.to_string(), |&word| word.to_owned());
    let blocked: Vec<String> = row.blocked().map(|cell| cell.to_string()).collect();
    match &blocked[..] {
        [] => format!("a row of {length} cells"),
        [only] => format!("a row of {length} cells with an X on cell {only}"),
        [rest @ .., last] => {
            format!(
                "a row of {length} cells with Xs on cells {} and {last}",
                rest.join(", ")
            )
        }
    }
}

fn entries_in_words(entries: &[i64]) -> String {
    let typed: Vec<String> = entries.iter().map(i64::to_string).collect();
    match &typed[..] {
        [] => "no entry".to_owned(),
        [only] => format!("entry {only}"),
        [.., last] if typed.len() > MOST_ENTRIES_SHOWN => {
            format!("{} entries ending in {last}", typed.len())
        }
        [rest @ .., last] => format!("entries {} then {last}", rest.join(", ")),
    }
}
