//! The exam program's screen, byte for byte.

use super::view::View;

pub const OPENING_QUESTION: &str =
    "Enter y to play the training game, anything else to play a random game: ";

/// The slots between bars, with a space for an empty one.
pub fn targets_line(targets: &[Option<u32>]) -> String {
    let slot = |slot: &Option<u32>| slot.map_or(" |".into(), |target| format!("{target}|"));
    format!("|{}", targets.iter().map(slot).collect::<String>())
}

/// What opens a turn, as far as the prompt.
pub fn turn(view: &View) -> String {
    let numbers: String = view
        .numbers
        .iter()
        .map(|number| format!("{number}  "))
        .collect();
    let targets = targets_line(&view.targets);
    format!(
        "{targets}\n\nNumbers available: {numbers}\n\n{}Enter an expression: ",
        score(view)
    )
}

pub fn closing(view: &View) -> String {
    format!("Game over!\n{}", score(view))
}

fn score(view: &View) -> String {
    format!("Current score: {}\n\n\n", view.score)
}
