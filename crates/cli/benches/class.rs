//! Times `paperone mark` on a class of 1,000 answers, as a whole process on every core.
//!
//! `cargo bench --bench class`

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, ensure};
use paperone_lang::Language;
use paperone_marker::Question;

const ANSWERS: usize = 1_000;
/// One answer in this many never ends.
const ENDLESS_EVERY: usize = 50;
const ENDLESS: &str = "move = int(input())\nwhile move > 0:\n    turns = move + 1\n";
const RUNS: usize = 5;
const GOAL: Duration = Duration::from_secs(5);

fn main() -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let (folder, sheet) = (
        scratch.path().join("class"),
        scratch.path().join("class.csv"),
    );
    write_class(&folder, &sheet)?;

    let mut out = io::stdout().lock();
    let cores = thread::available_parallelism()?;
    writeln!(
        out,
        "{ANSWERS} answers on {cores} cores, median of {RUNS} runs"
    )?;
    for (name, input) in [("folder", folder), ("sheet", sheet)] {
        let export = scratch.path().join("marks.csv");
        let times = (0..RUNS).map(|_| time(&input, &export));
        let mut times = times.collect::<anyhow::Result<Vec<_>>>()?;
        times.sort();
        let median = times[RUNS / 2];
        let verdict = if median < GOAL { "met" } else { "MISSED" };
        writeln!(out, "{name:6} {median:>9.2?}   goal {GOAL:?}: {verdict}")?;
    }
    Ok(())
}

/// The model answers, which cost the most since every row is played, and the sample class.
fn kinds_of_answer() -> anyhow::Result<Vec<(Language, String)>> {
    let question = Question::built_in("row").context("there is no row question")?;
    let model = |language| Some((language, question.model_answer(language)?.to_owned()));
    let mut kinds: Vec<_> = Language::ALL.into_iter().filter_map(model).collect();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/class"))? {
        let path = entry?.path();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        kinds.push((extension.parse()?, fs::read_to_string(&path)?));
    }
    kinds.sort();
    Ok(kinds)
}

fn write_class(folder: &Path, sheet: &Path) -> anyhow::Result<()> {
    fs::create_dir(folder)?;
    let mut rows = String::from("Name,Answer\n");
    for (pupil, (language, code)) in (1..=ANSWERS).zip(kinds_of_answer()?.iter().cycle()) {
        let (language, code) = match pupil % ENDLESS_EVERY {
            0 => (Language::Python, ENDLESS),
            _ => (*language, code.as_str()),
        };
        fs::write(
            folder.join(format!("Pupil {pupil}.{}", language.extension())),
            code,
        )?;
        rows += &format!("Pupil {pupil},\"{}\"\n", code.replace('"', "\"\""));
    }
    Ok(fs::write(sheet, rows)?)
}

fn time(input: &Path, export: &Path) -> anyhow::Result<Duration> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paperone"));
    command
        .args(["mark", "row"])
        .arg(input)
        .arg("--csv")
        .arg(export);
    let started = Instant::now();
    let status = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()?;
    let elapsed = started.elapsed();
    ensure!(status.success(), "some answers were not marked");
    let rows = fs::read_to_string(export)?.lines().count();
    ensure!(rows == ANSWERS + 1, "the export has {rows} rows");
    Ok(elapsed)
}
