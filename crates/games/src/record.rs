//! A game as text: a format version, the rules, the deal and the entries.

use serde::{Deserialize, Serialize};

use crate::command::Event;
use crate::row::{self, Row};
use crate::targets::{self, Deal, Rules, Settings};
use crate::{AnyGame, SetupError};

const FORMAT: &str = "paperone-game";
const VERSION: u64 = 1;

/// Why some text cannot be opened as a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("it is not a paperone game record")]
    NotARecord,
    #[error("it has format version {0}, from a newer paperone; this one reads version {VERSION}")]
    Newer(u64),
    #[error("it is damaged, or is not a game record: {0}")]
    Damaged(String),
}

/// A game's record. One that was read from text is known to play through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Contents);

/// The part of the file that every version will keep.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Contents {
    format: String,
    version: u64,
    #[serde(flatten)]
    setup: Setup,
    entries: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum Setup {
    Targets {
        rules: Settings,
        deal: Deal,
    },
    Row {
        row: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seed: Option<u64>,
    },
}

impl Setup {
    fn start(&self) -> Result<AnyGame, SetupError> {
        Ok(match self {
            Self::Targets { rules, deal } => {
                targets::Game::new(Rules::checked(rules.clone())?, deal.clone())?.into()
            }
            Self::Row { row, seed } => row::Game::new(row.parse()?, *seed).into(),
        })
    }
}

impl Record {
    pub(crate) fn of_targets(rules: &Rules, deal: &Deal, entries: &[String]) -> Self {
        let (rules, deal) = (rules.0.clone(), deal.clone());
        Self::of(Setup::Targets { rules, deal }, entries)
    }

    pub(crate) fn of_row(row: &Row, seed: Option<u64>, entries: &[String]) -> Self {
        let row = row.to_string();
        Self::of(Setup::Row { row, seed }, entries)
    }

    fn of(setup: Setup, entries: &[String]) -> Self {
        Self(Contents {
            format: FORMAT.into(),
            version: VERSION,
            setup,
            entries: entries.to_vec(),
        })
    }

    pub fn from_json(text: &str) -> Result<Self, RecordError> {
        fn damaged(cause: impl ToString) -> RecordError {
            RecordError::Damaged(cause.to_string())
        }
        let header: Header = serde_json::from_str(text).map_err(damaged)?;
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(newer)) if newer > VERSION => {
                return Err(RecordError::Newer(newer));
            }
            (Some(FORMAT), _) => return Err(damaged("it has no valid format version")),
            _ => return Err(RecordError::NotARecord),
        }
        let contents: Contents = serde_json::from_str(text).map_err(damaged)?;
        let mut game = contents.setup.start().map_err(damaged)?;
        match contents.entries.iter().position(|entry| !game.enter(entry)) {
            Some(late) => Err(damaged(format!(
                "entry {} comes after the game's end",
                late + 1
            ))),
            None => Ok(Self(contents)),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.0).expect("a record is plain data") + "\n"
    }

    /// Every line that was entered, commands too.
    pub fn entries(&self) -> &[String] {
        &self.0.entries
    }

    /// The game before its first entry.
    pub fn opening(&self) -> AnyGame {
        self.0
            .setup
            .start()
            .expect("a record's setup has been checked")
    }

    /// The game where it was left, ready to go on if it was quit.
    pub fn resume(&self) -> AnyGame {
        let has_commands =
            !matches!(&self.0.setup, Setup::Targets { rules, .. } if rules.exam_quirks);
        let is_quit = |entry: &&String| has_commands && Event::parse(entry) == Some(Event::Quit);
        let mut game = self.opening();
        for entry in self.entries().iter().filter(|entry| !is_quit(entry)) {
            game.enter(entry);
        }
        match &mut game {
            AnyGame::Targets(game) => game.reopen(),
            AnyGame::Row(game) => game.reopen(),
        }
        game
    }
}
