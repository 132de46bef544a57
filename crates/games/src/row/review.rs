//! The end of a row game: turns against the fewest, and where they went.

use serde::Serialize;

use super::game::{Game, Move};
use crate::words::count;

const SLIPS_SHOWN: usize = 3;

/// What is said when a row game ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub headline: String,
    /// The turns taken against the fewest possible, and the help used.
    pub result: String,
    /// What would have saved turns.
    pub review: Vec<String>,
}

impl Game {
    pub fn summary(&self) -> Summary {
        let headline = match self.is_won() {
            true => "You reached the last cell. You win!".into(),
            false => format!("You stopped on cell {}.", self.pos()),
        };
        let result = format!(
            "Turns taken: {}. Fewest possible: {}. {}.",
            self.moves().len(),
            self.row().fewest_turns(),
            self.aids.describe()
        );
        let mut slips = (1..)
            .zip(self.moves())
            .filter(|(_, made)| self.wasted(made));
        let shown = slips.by_ref().take(SLIPS_SHOWN);
        let mut review: Vec<String> = shown.map(|(turn, made)| self.advice(turn, *made)).collect();
        match slips.count() {
            0 => {}
            more => review.push(format!("{} lost time too.", count(more, "later turn"))),
        }
        Summary {
            headline,
            result,
            review,
        }
    }

    fn wasted(&self, made: &Move) -> bool {
        made.bad || self.row().turns_from(made.to) >= self.row().turns_from(made.from)
    }

    fn advice(&self, turn: usize, made: Move) -> String {
        let entered = made.to - made.from;
        let other = 3 - entered;
        let place = format!("Turn {turn}: {entered} from cell {}", made.from);
        match made.bad {
            true => format!("{place} {}; {other} was safe.", self.fault_of(made)),
            false => format!("{place} was safe, but {other} saves a turn."),
        }
    }
}
