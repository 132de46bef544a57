//! Plays games against an answer.

use std::cell::{Cell, RefCell};

use paperone_lang::{Ending, Error, ErrorKind, Host, NodeId, Position, Settings};

use super::answer::Answer;
use super::board::Row;
use super::flow::Flow;
use super::habits::Habits;
use super::steering::{Forced, Steering, When};
use super::turn::{Then, Turn};
use super::watcher::Watcher;

/// A turn of a model answer takes about ten steps, and one that draws the row a few hundred.
pub const STEPS_A_TURN: u64 = 10_000;
/// Once this many runs have used up their steps, the rest are given fewer.
const PATIENCE: u32 = 4;
const STEPS_A_TURN_WITHOUT_PATIENCE: u64 = 250;

pub struct Player<'a> {
    pub answer: &'a Answer,
    pub flow: Flow<'a>,
    pub habits: Habits,
    endless_runs: Cell<u32>,
    /// The first code that a game reached and the interpreter could not run.
    gap: RefCell<Option<Error>>,
    /// The first error that came after a game was over.
    pub late_error: RefCell<Option<Error>>,
}

/// A game as far as one of its turns, which is the one of interest.
#[derive(Debug, Clone)]
pub struct Play {
    pub row: Row,
    /// The entries, of which the last is the turn's.
    pub entries: Vec<i64>,
    pub turn: Turn,
}

impl<'a> Player<'a> {
    pub fn new(answer: &'a Answer) -> Self {
        Self {
            answer,
            flow: Flow::of(answer),
            habits: Habits::of(answer),
            endless_runs: Cell::new(0),
            gap: RefCell::new(None),
            late_error: RefCell::new(None),
        }
    }

    /// The turns that these entries lead to: at least one, and fewer if the game stops early.
    pub fn turns(&self, row: &Row, entries: &[i64], steering: &Steering) -> Vec<Turn> {
        let steps = match self.endless_runs.get() {
            ..PATIENCE => STEPS_A_TURN,
            _ => STEPS_A_TURN_WITHOUT_PATIENCE,
        };
        let mut watcher = Watcher::new(self.answer, &self.habits, steering, row, entries);
        let steps = steps * (entries.len() as u64 + 1);
        let ending = match run(self.answer, row, &mut watcher, steps) {
            Ok(Ending::Stopped) => None,
            Ok(_) => Some(Then::Ends(Position::default())),
            Err(error) => {
                let is_endless = matches!(error.kind, ErrorKind::Budget(_));
                (self.endless_runs).set(self.endless_runs.get() + u32::from(is_endless));
                Some(Then::Fails(error))
            }
        };
        let (turns, late_error) = watcher.finish(ending);
        let gap = turns
            .last()
            .and_then(Turn::error)
            .filter(|e| e.kind.is_gap());
        keep_first(&self.gap, gap.cloned());
        keep_first(&self.late_error, late_error);
        turns
    }

    /// The turn of the last entry, if the game gets that far.
    pub fn play(&self, row: &Row, entries: &[i64], steering: &Steering) -> Option<Play> {
        let mut turns = self.turns(row, entries, steering);
        let is_reached = turns.len() == entries.len();
        Some(Play {
            turn: turns.pop().filter(|_| is_reached)?,
            row: row.clone(),
            entries: entries.to_vec(),
        })
    }

    /// Every turn of one game.
    pub fn plays(&self, row: &Row, entries: &[i64], steering: &Steering) -> Vec<Play> {
        let play = |(index, turn)| Play {
            row: row.clone(),
            entries: entries[..=index].to_vec(),
            turn,
        };
        let turns = self.turns(row, entries, steering);
        turns.into_iter().enumerate().map(play).collect()
    }

    /// What a turn would have been, had one of its tests come out the other way: each of those
    /// that `is_suspect` picks, last first.
    pub fn second_thoughts(
        &self,
        play: &Play,
        steering: &Steering,
        is_suspect: impl Fn(NodeId) -> bool,
    ) -> impl Iterator<Item = (Forced, Turn)> {
        let tests = play.turn.tests.iter().rev();
        tests
            .filter(move |(test, _)| is_suspect(*test))
            .filter_map(move |&(test, outcome)| {
                let forced = Forced {
                    test,
                    outcome: !outcome,
                    when: When::LastTurn,
                };
                // Code that only a forced test reaches has no bearing on the marks.
                let gap = self.take_gap();
                let other = self.play(&play.row, &play.entries, &steering.with(forced));
                self.gap.replace(gap);
                Some((forced, other?.turn))
            })
    }

    /// Code that could not be run, if any game has reached some since this was last asked.
    pub fn take_gap(&self) -> Option<Error> {
        self.gap.take()
    }
}

fn keep_first(kept: &RefCell<Option<Error>>, error: Option<Error>) {
    kept.replace_with(|first| first.take().or(error));
}

/// Runs an answer on a row, within budgets that no real answer comes near.
pub fn run(answer: &Answer, row: &Row, host: &mut dyn Host, steps: u64) -> Result<Ending, Error> {
    let presets = [answer.cells(row)];
    let mut settings = Settings::default();
    settings.presets = &presets;
    settings.budgets.steps = steps;
    settings.budgets.depth = 200;
    settings.budgets.memory = 1 << 20;
    settings.budgets.output = 1 << 20;
    answer.program.run(host, &settings)
}
