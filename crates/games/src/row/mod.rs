//! The row game: cross a row of cells, one or two at a time, without landing on an X.

mod cells;
mod game;
mod review;
mod view;

pub use cells::Row;
pub use game::{Game, Move, Outcome};
pub use view::{Hint, View};
