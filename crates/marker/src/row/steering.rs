//! Ways to change the course of a run.

use paperone_lang::NodeId;

/// How the marker steps in, so that one slip does not hide the rest of an answer.
#[derive(Debug, Clone, Default)]
pub struct Steering {
    pub forced: Vec<Forced>,
    /// The cell that the first turn starts from, if not 0.
    pub start: Option<i64>,
}

impl Steering {
    /// The same, with one more test forced.
    pub fn with(&self, forced: Forced) -> Self {
        let mut steering = self.clone();
        steering.forced.push(forced);
        steering
    }
}

/// A test that is made to come out one way.
#[derive(Debug, Clone, Copy)]
pub struct Forced {
    pub test: NodeId,
    pub outcome: bool,
    pub when: When,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum When {
    Always,
    Entry(i64),
    LastTurn,
}
