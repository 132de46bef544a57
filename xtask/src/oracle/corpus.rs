//! Programs kept in files: comparing them, and recording what they really do.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::case::{self, Case, Outcome};
use super::{Args, Toolchain};

/// The programs at `paths`, or with no paths the corpus.
pub fn read(paths: &[PathBuf]) -> Result<Vec<(PathBuf, Case)>> {
    if paths.is_empty() {
        return read(&[crate::root().join("crates/lang/tests/corpus")]);
    }
    let mut files = Vec::new();
    for path in paths {
        let cannot_read = || format!("cannot read {}", path.display());
        if path.is_dir() {
            for program in case::programs_in(path).with_context(cannot_read)? {
                files.extend(read(&[program])?);
            }
        } else {
            files.push((path.clone(), Case::read(path).with_context(cannot_read)?));
        }
    }
    Ok(files)
}

/// Compares or records each program, prints the failures, and counts them.
pub fn check(
    paths: &[PathBuf],
    cases: &[Case],
    toolchain: &dyn Toolchain,
    args: &Args,
) -> Result<usize> {
    let mut failures = 0;
    for ((path, case), real) in paths.iter().zip(cases).zip(toolchain.run(cases)?) {
        let result = real.and_then(|real| {
            if args.record {
                return record(path, &real);
            }
            if args.paths.is_empty() && Outcome::recorded_for(path)?.as_ref() != Some(&real) {
                bail!("the recording is not current: run `cargo xtask oracle --record`");
            }
            case::fault_in(path, case, &real).map_or(Ok(()), |fault| bail!(fault))
        });
        if let Err(error) = result {
            let name = path.strip_prefix(crate::root()).unwrap_or(path);
            println!("{}: {error:#}", name.display());
            failures += 1;
        }
    }
    let verb = if args.record { "recorded" } else { "pass" };
    let known = paths
        .iter()
        .filter(|path| case::is_known_difference(path))
        .count();
    let (total, passed) = (cases.len(), cases.len() - failures);
    println!("  {passed} of {total} files {verb}, with {known} kept as known differences");
    Ok(failures)
}

fn record(program: &Path, outcome: &Outcome) -> Result<()> {
    fs::write(program.with_extension("out"), &outcome.output)?;
    let exception_file = program.with_extension("err");
    match &outcome.exception {
        Some(name) => fs::write(exception_file, format!("{name}\n"))?,
        None if exception_file.exists() => fs::remove_file(exception_file)?,
        None => {}
    }
    Ok(())
}
