//! The `paperone` command: arguments, the console and full-screen front ends, and files.
//!
//! The command line is the interface. This library exists so that the release archive can
//! generate completions and a man page from the same definition.

mod commands;
mod menu;
mod play;
mod system;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Runs the command that the process was started with.
#[doc(hidden)]
pub fn main() -> ExitCode {
    system::exit::code_for(commands::Cli::parse().run())
}

/// The definition of the command line.
#[doc(hidden)]
pub fn command() -> clap::Command {
    commands::Cli::command()
}
