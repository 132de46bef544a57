//! `paperone targets`, and the options that choose a game of Target Clear.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use paperone_games::targets::{Deal, Game, Rules, exam_screen};

use crate::play::{self, FrontEnd, SaveFile};
use crate::system::exit::usage;
use crate::system::lines::Lines;
use crate::system::{files, fresh_seed};

const RULE_FILE_LIMIT: usize = 64 * 1024;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    /// Keep the game's record in a new file, after every turn
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    front_end: FrontEnd,
}

#[derive(clap::Args)]
pub struct GameOptions {
    /// The training game, whose targets and numbers are always the same
    #[arg(long, conflicts_with_all = ["random", "seed", "targets", "numbers"])]
    training: bool,
    /// A random game, with a new seed
    #[arg(long, conflicts_with = "seed")]
    random: bool,
    /// The random game with this seed, which is the same for everyone
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// standard, exam, sprint, or a rule file
    #[arg(long, value_name = "NAME|FILE", default_value = "standard")]
    rules: PathBuf,
    /// Open a random game with these slots, front first, such as "_ _ 23 9"
    #[arg(long, value_name = "SLOTS", allow_hyphen_values = true)]
    targets: Option<String>,
    /// Open a random game with these numbers, such as "1 3 5 9 2"
    #[arg(long, value_name = "NUMBERS")]
    numbers: Option<String>,
}

impl GameOptions {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        load_rules(&self.rules)
    }

    /// The deal, if an option has chosen one.
    pub fn deal(&self) -> anyhow::Result<Option<Deal>> {
        if self.training {
            return Ok(Some(Deal::Training));
        }
        let (targets, numbers) = (self.targets.as_deref(), self.numbers.as_deref());
        let seed = match self.seed {
            Some(seed) => seed,
            None if self.random || targets.is_some() || numbers.is_some() => fresh_seed()?,
            None => return Ok(None),
        };
        Deal::position(seed, targets, numbers)
            .map(Some)
            .map_err(usage)
    }
}

/// A built-in rule set by name, or else a rule file.
pub fn load_rules(name: &Path) -> anyhow::Result<Rules> {
    if let Some(rules) = name.to_str().and_then(Rules::built_in) {
        return Ok(rules);
    }
    if !name.exists() && name.extension().is_none() {
        let known = Rules::built_in_names().collect::<Vec<_>>().join(", ");
        return Err(usage(format!(
            "there are no rules called {name:?}: give {known} or a rule file"
        )));
    }
    Rules::from_toml(&files::read_text(name, RULE_FILE_LIMIT)?)
        .with_context(|| format!("cannot use the rules in {}", name.display()))
}

pub fn run(args: Args, lines: &mut Lines) -> anyhow::Result<()> {
    let rules = args.game.rules()?;
    let chosen = args.game.deal()?;
    let save = args.save.map(SaveFile::for_new_game).transpose()?;
    lines.is_verbatim = rules.is_exam();
    let deal = match chosen {
        Some(deal) => deal,
        None if !args.front_end.json && wants_training(&rules, lines)? => Deal::Training,
        None => Deal::seeded(fresh_seed()?),
    };

    let mut game = Game::new(rules, deal).map_err(usage)?;
    if lines.has_ended() {
        game.abandon();
    }
    let seed_is_hidden = game.rules().is_exam() && !args.front_end.json && args.game.seed.is_none();
    if let Some(seed) = game.deal().seed().filter(|_| seed_is_hidden) {
        // The original screen has no room for it.
        writeln!(io::stderr(), "Seed {seed}")?;
    }
    play::play(game.into(), &args.front_end, save, lines)
}

fn wants_training(rules: &Rules, lines: &mut Lines) -> anyhow::Result<bool> {
    let mut out = io::stdout();
    let answer = if rules.is_exam() {
        write!(out, "{}", exam_screen::OPENING_QUESTION)?;
        let answer = lines.next(|| Ok(out.flush()?))?;
        writeln!(out)?;
        answer
    } else {
        lines.ask(&mut out, exam_screen::OPENING_QUESTION)?
    };
    Ok(answer.is_some_and(|answer| rules.chooses_training(&answer)))
}
