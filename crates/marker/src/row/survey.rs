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
    let mut played_ahead: Vec<Play> = Vec::new();
    while let Some((route, last_bad)) = routes.pop_front() {
        for entry in MOVES {
            let entries = [&route[..], &[entry]].concat();
            let find = |ahead: &[Play]| ahead.iter().position(|play| play.entries == entries);
            let cell = entries.iter().fold(0, |pos, entry| row.settle(pos + entry));
            if find(&played_ahead).is_none() && !seen.contains(&(cell, last_bad)) {
                played_ahead.extend(jump_on(player, row, &entries, cell, steering));
            }
            let play = find(&played_ahead).map(|place| played_ahead.swap_remove(place));
            let Some(play) = play.or_else(|| player.play(row, &entries, steering)) else {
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

/// Plays a route to a new `cell`, then goes on in twos, as the search is about to. One run then
/// gives the turns of several.
fn jump_on(
    player: &Player<'_>,
    row: &Row,
    route: &[i64],
    cell: i64,
    steering: &Steering,
) -> Vec<Play> {
    let cells = (cell..).step_by(2);
    let jumps = cells.take_while(|&cell| row.landing(cell) == Landing::Free);
    let entries: Vec<i64> = route.iter().copied().chain(jumps.map(|_| 2)).collect();
    let mut plays = player.plays(row, &entries, steering);
    // A read outside the row may belong between two turns, so the one before is played alone.
    let is_doubtful = |play: &Play| play.turn.looks.outside.is_some();
    let doubtful = plays.iter().skip(1).position(is_doubtful);
    plays.truncate(doubtful.unwrap_or(plays.len()));
    plays.retain(|play| play.entries.len() >= route.len());
    plays
}

fn can_go_on(row: &Row, turn: &Turn) -> bool {
    turn.then == Then::Asks && turn.after >= 0 && row.landing(turn.after) == Landing::Free
}
