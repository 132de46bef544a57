//! One question about one hand, and its line of output.

use std::io::Write;

use paperone_arith::solver::{self, Rules, Solver, Targets};
use serde::Serialize;

use crate::system::output::json_line;

#[derive(Clone, Copy)]
pub enum Question {
    Target(i64),
    Range(Targets),
}

#[derive(Clone, Copy)]
pub struct Format {
    pub json: bool,
    pub count_only: bool,
    /// Start a line of text with its hand, as a batch does.
    pub name_hand: bool,
}

pub struct Job {
    question: Question,
    numbers: Vec<u64>,
}

#[derive(Serialize)]
struct ReachLine {
    reachable: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreachable: Option<Vec<i64>>,
}

impl Job {
    pub fn new(question: Question, numbers: Vec<u64>, rules: Rules) -> Result<Self, solver::Error> {
        rules.check(&numbers)?;
        Ok(Self { question, numbers })
    }

    pub fn solve(&self, solver: &mut Solver, format: Format) -> anyhow::Result<Vec<u8>> {
        let mut line = Vec::with_capacity(128);
        if format.name_hand && !format.json {
            for number in &self.numbers {
                write!(line, "{number} ")?;
            }
            line.extend(b"| ");
        }
        match self.question {
            Question::Target(target) => {
                let answer = solver.solve(&self.numbers, target)?;
                if format.json {
                    json_line(&mut line, &answer)?;
                } else {
                    writeln!(line, "{answer}")?;
                }
            }
            Question::Range(targets) => {
                let reach = solver.reach(&self.numbers, targets)?;
                if format.json {
                    let json = ReachLine {
                        reachable: reach.reachable(),
                        unreachable: (!format.count_only).then(|| reach.unreachable().collect()),
                    };
                    json_line(&mut line, &json)?;
                } else if format.count_only {
                    writeln!(line, "{}", reach.summary())?;
                } else {
                    writeln!(line, "{reach}")?;
                }
            }
        }
        Ok(line)
    }
}
