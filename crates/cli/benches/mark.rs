//! Times `paperone mark` on one answer, as a whole process.
//!
//! `cargo bench --bench mark`. Peak memory is given where GNU `time` is on the path.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use paperone_lang::Language;
use paperone_marker::Question;

const RUNS: usize = 101;
const USUAL_GOAL: Duration = Duration::from_millis(10);
const ENDLESS_GOAL: Duration = Duration::from_millis(100);

const THREE_SLIPS: &str = "\
move = int(input())
while move != 1 or move != 2:
    move = int(input())
pos = pos + move
if pos >= lastPos or row[pos] != 'X':
    print('Bad move')
    pos = 0
";
const TWO_FAULTS: &str = "shelf = input()\nprint(stock[int(shelf[1])][ord(shelf[0]) - 65])\n";
const ENDLESS: &str = "move = int(input())\nwhile move > 0:\n    turns = move + 1\n";
const ENDLESS_OUTPUT: &str = "while True:\n    print('Bad move')\n";

/// A question, a description, an answer, the total that it should get, and the time allowed.
type Work = (
    &'static str,
    &'static str,
    Language,
    String,
    usize,
    Duration,
);

fn all_work() -> anyhow::Result<Vec<Work>> {
    let model = |name, language| -> anyhow::Result<Work> {
        let question = Question::built_in(name).context("no such question")?;
        let code = question.model_answer(language).context("no model answer")?;
        Ok((
            name,
            "model answer",
            language,
            code.to_owned(),
            question.marks(),
            USUAL_GOAL,
        ))
    };
    let python = |name, what, code: &str, total, goal| {
        (name, what, Language::Python, code.to_owned(), total, goal)
    };
    Ok(vec![
        model("row", Language::CSharp)?,
        model("row", Language::Python)?,
        model("row", Language::VisualBasic)?,
        python("row", "three slips", THREE_SLIPS, 5, USUAL_GOAL),
        python("row", "endless loop", ENDLESS, 1, ENDLESS_GOAL),
        python("row", "endless output", ENDLESS_OUTPUT, 0, ENDLESS_GOAL),
        model("prices", Language::CSharp)?,
        python("grid", "two faults", TWO_FAULTS, 3, USUAL_GOAL),
        python(
            "smallest",
            "endless output",
            ENDLESS_OUTPUT,
            1,
            ENDLESS_GOAL,
        ),
    ])
}

fn main() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut out = io::stdout().lock();
    for (question, name, language, code, total, goal) in all_work()? {
        let file = folder
            .path()
            .join("answer")
            .with_extension(language.extension());
        std::fs::write(&file, code)?;
        let words = [env!("CARGO_BIN_EXE_paperone"), "mark", question, "--json"];
        let mut line = Vec::from(words.map(OsString::from));
        line.push(file.into());

        let output = Command::new(&line[0]).args(&line[1..]).output()?;
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        ensure!(report["total"] == total, "{name} was marked {report}");

        let median = median_time(&line)?;
        let memory = peak_kib(&line).map_or("?".to_owned(), |kib| format!("{:.1}", kib / 1024.0));
        let verdict = if median < goal { "under" } else { "OVER" };
        writeln!(
            out,
            "{question:8}  {name:14}  {:6}  {median:>7.1?}  {verdict:5} {goal:>5?}  {memory:>5} MiB",
            language.name()
        )?;
    }
    Ok(())
}

fn median_time(line: &[OsString]) -> io::Result<Duration> {
    let time = |_| {
        let start = Instant::now();
        let mut command = Command::new(&line[0]);
        command.args(&line[1..]).stdout(Stdio::null()).status()?;
        Ok(start.elapsed())
    };
    let mut times = (0..RUNS).map(time).collect::<io::Result<Vec<_>>>()?;
    times.sort();
    Ok(times[RUNS / 2])
}

fn peak_kib(line: &[OsString]) -> Option<f64> {
    let output = Command::new("time").args(["-f", "%M"]).args(line).output();
    String::from_utf8(output.ok()?.stderr)
        .ok()?
        .trim()
        .parse()
        .ok()
}
