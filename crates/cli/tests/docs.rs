//! Runs every `console` example in the README and under docs/.
//!
//! A `$ ` line is run by `sh` in a scratch folder that holds a copy of examples/. The lines under
//! it are its output, with `...` for any lines and `[..]` for any text. What follows a `> ` prompt
//! there is also typed in.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each command in a page's `console` blocks, with the output that the page shows.
fn examples(page: &str) -> Vec<(&str, String)> {
    let mut examples: Vec<(&str, String)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, String::new())),
                None => examples.last_mut().unwrap().1 += &format!("{line}\n"),
            }
        }
    }
    examples
}

fn check(page: &Path) -> usize {
    let scratch = tempfile::tempdir().unwrap();
    let copy = Command::new("cp")
        .arg("-R")
        .arg(root().join("examples"))
        .arg(scratch.path());
    copy.assert().success();
    let binaries = Path::new(env!("CARGO_BIN_EXE_paperone")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());

    let text = fs::read_to_string(page).unwrap();
    let examples = examples(&text);
    for (command, shown) in &examples {
        let replies = shown
            .lines()
            .filter_map(|line| line.strip_prefix("> ").or((line == ">").then_some("")));
        let output = Command::new("sh")
            .args(["-c", command])
            .current_dir(scratch.path())
            .env("PATH", &path)
            .env("PAPERONE_PROGRESS", scratch.path().join("progress.json"))
            .stdin(
                replies
                    .map(|reply| format!("{reply}\n"))
                    .collect::<String>(),
            )
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let printed: String = printed
            .lines()
            .map(|line| format!("{}\n", line.trim_end()))
            .collect();
        println!("{}: {command}", page.display());
        snapbox::Assert::new()
            .normalize_paths(false)
            .eq(printed, shown.as_str());
    }
    examples.len()
}

#[test]
fn the_readme_is_true() {
    assert!(check(&root().join("README.md")) > 0);
}

#[test]
fn the_manual_is_true() {
    let files = fs::read_dir(root().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|end| end == "md"));
    assert!(pages.map(|page| check(&page)).sum::<usize>() > 0);
}
