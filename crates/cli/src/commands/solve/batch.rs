//! Reads a file of hands, and solves them on every core with the results in order.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::ProgressFinish;
use paperone_arith::solver::{self, Rules, Solver, parse_numbers, parse_target_and_numbers};
use rayon::prelude::*;

use super::job::{Format, Job, Question};
use crate::system::files::read_text;
use crate::system::output::progress_bar;

const MAX_FILE_BYTES: usize = 64 << 20;
/// Hands are solved in rounds of about this long, so that results flow and few are held back.
const ROUND: Duration = Duration::from_millis(100);
const MAX_ROUND_SIZE: usize = 4096;

/// A job, and the line of the file that it is on.
pub struct Line {
    number: usize,
    job: Job,
}

/// Checks every line before any is solved, so that a long run cannot fail on a slip near its end.
pub fn read(path: &Path, question: Option<Question>, rules: Rules) -> anyhow::Result<Vec<Line>> {
    let text = read_text(path, MAX_FILE_BYTES)?;
    let lines: Vec<(&str, usize)> = (text.lines().flat_map(|line| line.split('\r')))
        .map(without_comment)
        .zip(1..)
        .filter(|(line, _)| line.contains(char::is_alphanumeric))
        .collect();
    // Lines above the first number are headings, unless there is nothing else.
    let first_hand = lines.iter().position(|(line, _)| has_number(line));
    let (headings, hands) = lines.split_at(first_hand.unwrap_or(0));
    for (heading, number) in headings {
        let mut later_cells = heading.split([',', ';', '\t']).skip(1);
        ensure!(
            !later_cells.any(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case("target")),
            "{}, line {number}: the target must be the first column",
            path.display()
        );
        writeln!(io::stderr(), "note: skipping line {number} as a heading")?;
    }
    let read_line = |&(line, number): &(&str, usize)| {
        let job = read_job(line, question, rules);
        let job = job.with_context(|| format!("{}, line {number}", path.display()))?;
        Ok(Line { number, job })
    };
    hands.iter().map(read_line).collect()
}

/// A comment runs from `#`, but a spreadsheet's `#N/A` or `#REF!` must not pass for one.
fn without_comment(line: &str) -> &str {
    let is_cell_error = |rest: &str| {
        ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"]
            .iter()
            .any(|error| rest.starts_with(error))
    };
    match line.split_once('#') {
        Some((hand, rest)) if !is_cell_error(rest) => hand,
        _ => line,
    }
}

fn has_number(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

fn read_job(line: &str, question: Option<Question>, rules: Rules) -> Result<Job, solver::Error> {
    match question {
        Some(question) => Job::new(question, parse_numbers(line)?, rules),
        None => {
            let (target, numbers) = parse_target_and_numbers(line)?;
            Job::new(Question::Target(target), numbers, rules)
        }
    }
}

pub fn solve(
    mut lines: &[Line],
    rules: Rules,
    format: Format,
    threads: Option<NonZeroUsize>,
) -> anyhow::Result<()> {
    // Threads beyond the cores would only take memory.
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.unwrap_or(cores).min(cores).get();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;
    let solvers: Vec<_> = (0..threads)
        .map(|_| Mutex::new(Solver::new(rules)))
        .collect();
    let progress = progress_bar(lines.len(), "hands").with_finish(ProgressFinish::AndClear);
    let solve = |line: &Line| {
        let own = &solvers[pool.current_thread_index().unwrap_or(0)];
        let mut solver = own.lock().expect("each thread has its own solver");
        let result = line.job.solve(&mut solver, format);
        progress.inc(1);
        result.with_context(|| format!("line {}", line.number))
    };
    let mut round_size = threads;
    while !lines.is_empty() {
        let round;
        (round, lines) = lines.split_at(round_size.min(lines.len()));
        let started = Instant::now();
        let results: Vec<_> = pool.install(|| round.par_iter().map(solve).collect());
        round_size = if started.elapsed() < ROUND {
            (round_size * 2).min(MAX_ROUND_SIZE)
        } else {
            (round_size / 2).max(threads)
        };
        progress.suspend(|| print(results))?;
    }
    Ok(())
}

fn print(results: Vec<anyhow::Result<Vec<u8>>>) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in results {
        out.write_all(&line?)?;
    }
    Ok(out.flush()?)
}
