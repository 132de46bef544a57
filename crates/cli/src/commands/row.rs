//! `paperone row`.

use std::path::PathBuf;

use paperone_games::row::{Game, Row};

use crate::play::{self, FrontEnd, SaveFile};
use crate::system::exit::usage;
use crate::system::fresh_seed;
use crate::system::lines::Lines;

#[derive(clap::Args)]
pub struct Args {
    /// The row: X or x for an X, and . _ or - for a free cell [default: ...X..X.]
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["length", "seed"])]
    row: Option<String>,
    /// Generate a row of this many cells
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Generate the row with this seed, which is the same for everyone (16 cells without --length)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game's record in a new file, after every turn
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    front_end: FrontEnd,
}

pub fn run(args: Args, lines: &mut Lines) -> anyhow::Result<()> {
    let (row, seed) = match (args.row, args.length, args.seed) {
        (Some(row), ..) => (row.parse(), None),
        (None, None, None) => (Ok(Row::exam()), None),
        (None, length, seed) => {
            let seed = seed.map_or_else(fresh_seed, Ok)?;
            (
                Row::generate(length.unwrap_or(Row::DEFAULT_LENGTH), seed),
                Some(seed),
            )
        }
    };
    let row = row.map_err(|reason| usage(format!("that row cannot be played: {reason}")))?;
    let save = args.save.map(SaveFile::for_new_game).transpose()?;
    play::play(Game::new(row, seed).into(), &args.front_end, save, lines)
}
