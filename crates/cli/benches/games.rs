//! Times long games through the binary, each at two sizes: `cargo bench --bench games`.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use paperone_games::row::Row;

/// The median of five runs, in seconds.
fn seconds(args: &str, input: &str) -> std::io::Result<f64> {
    let mut times = Vec::new();
    for _ in 0..5 {
        let scratch = tempfile::tempdir()?;
        // Every target is 2 and every number is 1, so `1+1` can go on for ever.
        let endless = "min_target = 2\nmax_target = 2\nmax_number = 1";
        std::fs::write(scratch.path().join("endless.toml"), endless)?;
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut game = Command::new(env!("CARGO_BIN_EXE_paperone"));
        game.args(args.split(' '))
            .arg("--json")
            .current_dir(scratch.path());
        let start = Instant::now();
        let status = game.stdin(stdin).stdout(Stdio::null()).status()?;
        times.push(start.elapsed().as_secs_f64());
        assert!(status.success(), "paperone {args} failed");
    }
    times.sort_by(f64::total_cmp);
    Ok(times[2])
}

fn crossing(length: usize) -> String {
    let row = Row::generate(length, 1).expect("the length is within the limit");
    let steps = row.cells().windows(2).filter(|pair| !pair[0]);
    steps
        .map(|pair| if pair[1] { "2\n" } else { "1\n" })
        .collect()
}

fn main() -> std::io::Result<()> {
    let targets = "targets --seed 1 --rules endless.toml";
    for turns in [10_000, 100_000] {
        let there_and_back = "1+1\n".repeat(turns) + &"undo\n".repeat(turns);
        for save in ["", " --save game.json"] {
            let time = seconds(&format!("{targets}{save}"), &there_and_back)?;
            println!("{time:6.3} s  {turns} turns, then as many undos{save}");
        }
    }
    for cells in [100_000, 1_000_000] {
        for save in ["", " --save game.json"] {
            let time = seconds(
                &format!("row --seed 1 --length {cells}{save}"),
                &crossing(cells),
            )?;
            println!("{time:6.3} s  crossing {cells} cells{save}");
        }
    }
    println!(
        "{:6.3} s  the par of a sprint",
        seconds("best --rules sprint --seed 1", "")?
    );
    Ok(())
}
