//! The rules of Target Clear and the row game, with records, hints and best play.
//!
//! A game takes one typed line at a time and offers a view of itself, words included, for a
//! front end to draw. Seeds are passed in: nothing here sees a terminal, a file or a clock.
//!
//! ```
//! use paperone_games::targets::{Deal, Game, Rules};
//!
//! let mut game = Game::new(Rules::standard(), Deal::Training)?;
//! game.enter("3*8 - 2/2");
//! assert_eq!(game.view().score, 5);
//! # Ok::<(), paperone_games::SetupError>(())
//! ```

mod any_game;
mod command;
mod dice;
mod record;
pub mod row;
mod summary;
pub mod targets;
mod words;

pub use any_game::AnyGame;
pub use command::Event;
pub use record::{Record, RecordError};
pub use summary::Summary;

/// Why a game cannot be set up as asked: the rules, the position or the row is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

/// Returns a [`SetupError`] with a formatted reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::SetupError(format!($($reason)+)));
        }
    };
}
use require;
