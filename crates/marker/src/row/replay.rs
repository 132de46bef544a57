//! Runs an answer on one row for a person to watch.

use paperone_lang::{Language, Tracer};

use super::answer::Answer;
use super::board::Row;
use super::follow_through::Allowances;
use super::player::{Player, STEPS_A_TURN, run};
use super::turn::Then;
use super::watcher::Watcher;
use super::wording::scenario;
use crate::replay::{Board, MOST_ROWS, Prepared, Replay};
use crate::{Question, Scenario};

/// The row in the question's statement.
const EXAMPLE: &str = "...X..X.";
/// A replay's row and entries are cut short here.
const LONGEST: usize = 1_000;

pub fn example() -> Scenario {
    scenario(&Row::parse(EXAMPLE), &[1, 2, 2, 2, 1, 2])
}

fn row_of(scenario: &Scenario) -> Row {
    let text = scenario.given.get("row").and_then(|row| row.as_str());
    Row::parse(
        &text
            .unwrap_or(EXAMPLE)
            .chars()
            .take(LONGEST)
            .collect::<String>(),
    )
}

pub fn prepare(
    question: &Question,
    language: Language,
    code: &str,
    scenario: &Scenario,
) -> Prepared {
    let answer = Answer::new(language, code, question.given(language));
    Prepared {
        presets: vec![answer.cells(&row_of(scenario))],
        program: answer.program,
        call: None,
    }
}

pub fn replay(question: &Question, language: Language, code: &str, scenario: &Scenario) -> Replay {
    let answer = Answer::new(language, code, question.given(language));
    let player = Player::new(&answer);
    let steering = Allowances::of(&player).overlooking(&scenario.overlooked);
    let row = row_of(scenario);
    let entries = scenario
        .entries
        .iter()
        .map_while(|entry| entry.trim().parse::<i32>().ok());
    let entries: Vec<i64> = entries.take(LONGEST).map(i64::from).collect();

    let mut watcher = Watcher::new(&answer, &player.habits, &steering, &row, &entries);
    watcher.ends_for_real = true;
    let last = player.play(&row, &entries, &steering);
    watcher.ends_promptly = last.is_some_and(|play| play.turn.then == Then::Repeats);
    let mut tracer = Tracer::new(&mut watcher, MOST_ROWS);
    let ending = run(
        &answer,
        &row,
        &mut tracer,
        STEPS_A_TURN * (entries.len() as u64 + 1),
    );
    let mut replay = Replay::new(tracer.finish(), ending);

    let mut pos = 0;
    let positions = replay.trace.rows.iter().map(|step| {
        let mut changes = step.changed.iter();
        let moved = changes.find(|(name, _)| name.eq_ignore_ascii_case(&answer.pos));
        pos = moved
            .and_then(|(_, value)| value.parse().ok())
            .unwrap_or(pos);
        pos
    });
    replay.board = Some(Board {
        row: row.to_string(),
        positions: positions.collect(),
    });
    replay
}
