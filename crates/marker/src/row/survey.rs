//! Tries both moves from every cell of every short row, and then plays some long games.
//!
//! A cell is reached by playing, never by setting the position, since an answer may keep a state
//! of its own. The turns come out smallest first, so the first to go wrong is the best evidence.

use std::collections::VecDeque;

use super::board::{Landing, MOVES, Row, long_games};
use super::player::{Play, Player};
use super::steering::Steering;
use super::turn::{Then, Turn};

const LONGEST_ROW: usize = 8;
/// Up to this length each cell is tried again after each kind of bad move.
const LONGEST_ROW_WITH_HISTORY: usize = 5;

pub fn survey(player: &Player<'_>, steering: &Steering) -> Vec<Play> {
    let mut plays = Vec::new();
    for row in Row::all_winnable(LONGEST_ROW) {
        explore(player, &row, steering, &mut plays);
    }
    for (row, entries) in long_games() {
        // The entries were chosen for the true game, and mean nothing once the answer leaves it.
        for play in player.plays(&row, &entries, steering) {
            let is_astray = play.turn.after != row.settle(play.turn.target());
            plays.push(play);
            if is_astray {
                break;
            }
        }
    }
    plays
}

/// Tries both moves from each cell that the answer itself comes to rest on.
fn explore(player: &Player<'_>, row: &Row, steering: &Steering, plays: &mut Vec<Play>) {
    let keeps_history = row.cells().len() <= LONGEST_ROW_WITH_HISTORY;
    let mut seen = vec![(0, None)];
    let mut routes = VecDeque::from([(Vec::new(), None)]);
    while let Some((route, last_bad)) = routes.pop_front() {
        for entry in MOVES {
            let entries = [&route[..], &[entry]].concat();
            let Some(play) = player.play(row, &entries, steering) else {
                continue;
            };
            let landing = row.landing(play.turn.target());
            let last_bad = Some(landing)
                .filter(|l| l.is_bad() && keeps_history)
                .or(last_bad);
            let state = (play.turn.after, last_bad);
            if can_go_on(row, &play.turn) && !seen.contains(&state) {
                seen.push(state);
                routes.push_back((entries, last_bad));
            }
            plays.push(play);
        }
    }
}

fn can_go_on(row: &Row, turn: &Turn) -> bool {
    turn.then == Then::Asks && turn.after >= 0 && row.landing(turn.after) == Landing::Free
}
