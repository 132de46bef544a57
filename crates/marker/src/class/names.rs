//! Gives each submission a name of its own, and puts files in the order that people expect.

use std::collections::{BTreeMap, BTreeSet};

use super::Submission;
use super::phrases::listed;

/// Longer names are cut short: they are answers typed in the wrong box.
const LONGEST_NAME: usize = 120;

/// The folders and file of a path, as any system writes it.
pub fn path_parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !part.is_empty())
}

/// The extension in lower case, without its dot.
pub fn extension(path: &str) -> String {
    let name = path_parts(path).last().unwrap_or_default();
    let extension = name.rsplit_once('.').map(|(_, extension)| extension);
    extension.unwrap_or_default().to_lowercase()
}

/// A key that ignores case, and puts `Pupil 2` before `Pupil 10`.
pub fn natural_order(path: &str) -> (Vec<(usize, Vec<u8>)>, String) {
    let lower = path.to_lowercase().into_bytes();
    let runs = lower.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| match run[0] {
        b'0'..=b'9' => {
            let digits: Vec<u8> = run
                .iter()
                .copied()
                .skip_while(|&digit| digit == b'0')
                .collect();
            (
                usize::from(b'0'),
                [&digits.len().to_be_bytes()[..], &digits].concat(),
            )
        }
        other => (usize::from(other), Vec::new()),
    };
    (runs.map(key).collect(), path.to_owned())
}

/// Names each file by what sets its path apart: `10B/Pupil 1/Program.cs` may become `Pupil 1`.
pub fn name_files(submissions: &mut [Submission]) {
    let mut files: Vec<&mut Submission> =
        submissions.iter_mut().filter(|s| s.row.is_none()).collect();
    let mut paths: Vec<Vec<String>> = files
        .iter()
        .map(|s| parts_less_extension(&s.file))
        .collect();
    drop_shared_parts(&mut paths);
    paths.iter_mut().for_each(|parts| parts.reverse());
    drop_shared_parts(&mut paths);
    for (file, mut parts) in files.iter_mut().zip(paths) {
        parts.reverse();
        file.name = parts.join("/");
    }
}

fn parts_less_extension(path: &str) -> Vec<String> {
    let mut parts: Vec<&str> = path_parts(path).collect();
    let name = parts.pop().unwrap_or(path);
    let stem = name
        .rsplit_once('.')
        .map(|(stem, _)| stem)
        .filter(|stem| !stem.is_empty());
    parts.push(stem.unwrap_or(name));
    parts.into_iter().map(str::to_owned).collect()
}

/// Drops the parts with which every path begins, leaving each at least one.
fn drop_shared_parts(paths: &mut [Vec<String>]) {
    let is_shared = |&at: &usize| {
        paths
            .iter()
            .all(|path| at + 1 < path.len() && path[at] == paths[0][at])
    };
    let shared = (0..paths.first().map_or(0, Vec::len))
        .take_while(is_shared)
        .count();
    for path in paths {
        path.drain(..shared);
    }
}

/// Numbers a name's second and later uses, as in `Pupil 1 (2)`, and returns a note if there are any.
pub fn number_repeats(submissions: &mut [Submission]) -> Option<String> {
    for Submission { name, .. } in submissions.iter_mut() {
        if let Some((end, _)) = name.char_indices().nth(LONGEST_NAME) {
            name.replace_range(end.., "...");
        }
    }
    let taken: BTreeSet<String> = submissions.iter().map(|s| s.name.to_lowercase()).collect();
    let mut uses = BTreeMap::<String, u32>::new();
    let mut repeated = Vec::new();
    for Submission { name, .. } in submissions {
        let count = uses.entry(name.to_lowercase()).or_default();
        *count += 1;
        if *count == 1 {
            continue;
        }
        if *count == 2 {
            repeated.push(name.clone());
        }
        while taken.contains(&format!("{name} ({count})").to_lowercase()) {
            *count += 1;
        }
        *name = format!("{name} ({count})");
    }
    let names = listed(&repeated);
    (!repeated.is_empty()).then(|| {
        format!("more than one answer is from {names}: all are marked, and the later ones numbered")
    })
}
