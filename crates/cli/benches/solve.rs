//! Times the solver on one thread and, if asked, other solvers on the same work.
//!
//! `cargo bench --bench solve -- [WORK...] [--peer WORK=COMMAND]...`
//!
//! A peer's command is run by `sh`, with the batch that `paperone solve` reads on standard input.

use std::fs::File;
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Parser;
use paperone_arith::solver::{Rules, Solver, Targets, Ways};
use paperone_arith::{Arithmetic, Grammar};
use tempfile::NamedTempFile;

/// Each figure is the best of as many runs as start within this time, and of at least three.
const PATIENCE: Duration = Duration::from_secs(2);
const EIGHT_NUMBERS: [u64; 8] = [25, 50, 75, 100, 3, 6, 7, 9];

#[derive(Parser)]
struct Args {
    /// The work to time [default: all of it]
    work: Vec<String>,
    /// Another solver to time on one piece of work
    #[arg(long, value_name = "WORK=COMMAND")]
    peer: Vec<String>,
    /// Passed by Cargo
    #[arg(long, hide = true)]
    bench: bool,
}

struct Work {
    name: &'static str,
    lines: Vec<Vec<u64>>,
    method: Method,
    /// Give the time for one line, not for them all.
    per_line: bool,
}

enum Method {
    /// The whole `paperone solve` process under the countdown rules, with these further options.
    Batch(&'static [&'static str]),
    /// A library call for each line, where starting a process would swamp the time.
    Call(fn(&[u64])),
}

fn all_work() -> Vec<Work> {
    let tiles: Vec<u64> = (1..=10).chain([25, 50, 75, 100]).collect();
    let boards = hands(&tiles, |tile| if tile <= 10 { 2 } else { 1 }, 6);
    // 367 shares no factor with 900, so the targets cover the range evenly.
    let targets = (0..).map(|index| 100 + index * 367 % 900);
    let with_target = |target: u64, hand: &[u64]| [&[target], hand].concat();
    let puzzles = targets.zip(&boards).map(|(t, board)| with_target(t, board));
    let sample = boards.iter().step_by(13).cloned().collect();
    let game_hands = hands(&tiles[..10], |_| 5, 5);
    let eight = |target| vec![with_target(target, &EIGHT_NUMBERS)];
    let work = |name, lines, method, per_line| Work {
        name,
        lines,
        method,
        per_line,
    };
    let counting = Method::Batch(&["--range", "100-999", "--count"]);
    vec![
        work("all-boards", boards.clone(), counting, false),
        work("one-board", sample, Method::Call(one_board), true),
        work("one-target", puzzles.collect(), Method::Batch(&[]), true),
        work("eight-numbers", eight(900_005), Method::Batch(&[]), false),
        work("far-nearest", eight(987_654_321), Method::Batch(&[]), false),
        work(
            "game-range",
            game_hands.clone(),
            Method::Call(game_range),
            true,
        ),
        work(
            "hard-range",
            vec![vec![3, 7, 19, 31, 47]],
            Method::Call(game_range),
            true,
        ),
        work("game-hints", game_hands, Method::Call(game_hints), true),
    ]
}

/// A new solver each time, so that nothing is shared between boards.
fn one_board(board: &[u64]) {
    let targets = Targets::new(100, 999).unwrap();
    black_box(Solver::new(Rules::Countdown).reach(board, targets)).unwrap();
}

fn game_range(hand: &[u64]) {
    let targets = Targets::new(1, 999).unwrap();
    black_box(Solver::new(Rules::Standard).reach(hand, targets)).unwrap();
}

fn game_hints(hand: &[u64]) {
    let targets = Vec::from_iter(1..=50);
    black_box(Ways::search(
        hand,
        &targets,
        Grammar::STANDARD,
        Arithmetic::Exact,
    ))
    .unwrap();
}

/// Every multiset of `size` tiles, with at most `copies(tile)` of each.
fn hands(tiles: &[u64], copies: fn(u64) -> usize, size: usize) -> Vec<Vec<u64>> {
    let mut hands = vec![Vec::new()];
    for &tile in tiles {
        let extend = |hand: Vec<u64>| {
            let most = copies(tile).min(size - hand.len());
            (0..=most).map(move |count| [hand.clone(), vec![tile; count]].concat())
        };
        hands = hands.into_iter().flat_map(extend).collect();
    }
    hands.retain(|hand| hand.len() == size);
    hands
}

impl Work {
    fn time(&self) -> anyhow::Result<Duration> {
        match self.method {
            Method::Batch(options) => self.time_command(
                Command::new(env!("CARGO_BIN_EXE_paperone"))
                    .args("solve --rules countdown --threads 1 --json --batch -".split(' '))
                    .args(options),
            ),
            Method::Call(call) => self.best_time(|| {
                self.lines.iter().for_each(|line| call(line));
                Ok(())
            }),
        }
    }

    fn time_command(&self, command: &mut Command) -> anyhow::Result<Duration> {
        let mut batch = NamedTempFile::new()?;
        for line in &self.lines {
            let numbers: Vec<String> = line.iter().map(u64::to_string).collect();
            writeln!(batch, "{}", numbers.join(" "))?;
        }
        self.best_time(|| {
            let input = File::open(batch.path())?;
            let status = command.stdin(input).stdout(Stdio::null()).status()?;
            ensure!(status.success(), "{command:?} ended with {status}");
            Ok(())
        })
    }

    fn best_time(&self, mut run: impl FnMut() -> anyhow::Result<()>) -> anyhow::Result<Duration> {
        let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
        while runs < 3 || began.elapsed() < PATIENCE {
            let started = Instant::now();
            run()?;
            best = best.min(started.elapsed());
            runs += 1;
        }
        let shares = if self.per_line { self.lines.len() } else { 1 };
        Ok(best / shares as u32)
    }
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let all_work = all_work();
    let peers = args.peer.iter().map(|peer| peer.split_once('='));
    let peers: Vec<_> = peers
        .collect::<Option<_>>()
        .context("give --peer WORK=COMMAND")?;
    let names: Vec<&str> = all_work.iter().map(|work| work.name).collect();
    for name in args
        .work
        .iter()
        .map(String::as_str)
        .chain(peers.iter().map(|peer| peer.0))
    {
        ensure!(names.contains(&name), "`{name}` is not one of {names:?}");
    }
    let chosen =
        |work: &&Work| args.work.is_empty() || args.work.iter().any(|name| name == work.name);
    for work in all_work.iter().filter(chosen) {
        let ours = work.time()?;
        println!("{:<14} {ours:>9.1?}", work.name);
        for (_, command) in peers.iter().filter(|peer| peer.0 == work.name) {
            let theirs = work.time_command(Command::new("sh").args(["-c", command]))?;
            let ratio = theirs.div_duration_f64(ours);
            println!("  peer         {theirs:>9.1?}  {ratio:.0} times as long: {command}");
        }
    }
    Ok(())
}
