//! The command line, with a module for each command.

pub mod mark;
pub mod questions;
pub mod revise;
pub mod run;
pub mod solve;
pub mod trace;

use clap::{Parser, Subcommand};

/// Play, trace and get marked on two programs from Computer Science Paper 1
#[derive(Parser)]
#[command(name = "paperone", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a target from some numbers, or list every target that they make
    Solve(solve::Args),
    /// Run a C#, Python or VB.NET program
    Run(run::Args),
    /// Print a program's trace table
    Trace(trace::Args),
    /// Mark one answer, or a whole class's, point by point
    Mark(mark::Args),
    /// List the questions, read one, or check one of your own
    Questions(questions::Args),
    /// Revise with cards and drills
    Revise(revise::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Solve(args) => solve::run(args),
            Command::Run(args) => run::run(args),
            Command::Trace(args) => trace::run(args),
            Command::Mark(args) => mark::run(args),
            Command::Questions(args) => questions::run(args),
            Command::Revise(args) => revise::run(args),
        }
    }
}
