//! Finds a way in which an answer that earns every point still differs from the game.

use paperone_lang::{Node, NodeKind, Position};

use super::board::{Landing, Row};
use super::player::{Play, Player};
use super::slips::{self, Slip};
use super::steering::Steering;
use super::turn::Then;
use super::wording::{Fault, error_in_words, line, outcome, slip_for_error};
use crate::join::{assigned_name, assigns};
use crate::report::Finding;

pub fn difference(player: &Player<'_>, plays: &[Play]) -> Option<Finding> {
    let fault = plays.iter().find_map(fault_in).map(Fault::finding);
    fault.or_else(|| wasted_first_move(player))
}

fn fault_in(play: &Play) -> Option<Fault<'_>> {
    let turn = &play.turn;
    let (cell, landing) = (turn.target(), play.row.landing(turn.target()));
    let fault = |slip: Slip, at: Option<Position>, expected: &str, actual: String| Fault {
        play,
        slip,
        at,
        expected: expected.to_owned(),
        actual,
    };
    Some(
        if let Some(error) = turn.error().or(turn.excused.as_ref()) {
            let expected = "the turn should run to its end";
            fault(
                slip_for_error(error),
                Some(error.at),
                expected,
                error_in_words(error),
            )
        } else if turn.after != play.row.settle(cell) {
            let expected = format!("the player should move to cell {cell}");
            fault(
                slips::WRONG_DISTANCE,
                turn.moved_at,
                &expected,
                outcome(play),
            )
        } else if landing.is_bad() && turn.message_at.is_none() {
            let expected = match landing {
                Landing::PastEnd => "the move passes the last cell and should show \"Bad move\"",
                _ => "the move lands on an X and should show \"Bad move\"",
            };
            let actual = format!("{} without it", outcome(play));
            fault(slips::MESSAGE_MISSING, turn.reset_at, expected, actual)
        } else if !landing.is_bad() && turn.message_at.is_some() {
            let expected = format!("the move to cell {cell} is safe");
            let actual = format!("{} shows \"Bad move\"", line(turn.message_at));
            fault(
                slips::MESSAGE_ON_SAFE_MOVE,
                turn.message_at,
                &expected,
                actual,
            )
        } else if turn.asked_twice_at.is_some() {
            let actual = format!("{} asks for another", line(turn.asked_twice_at));
            fault(
                slips::ASKS_TWICE,
                turn.asked_twice_at,
                "one entry should make one move",
                actual,
            )
        } else {
            match (&turn.then, landing == Landing::Last) {
                (Then::Ends(_), true) | (Then::Asks, false) => return None,
                (&Then::Ends(at), false) => {
                    let expected = format!("the game should go on from cell {}", turn.after);
                    fault(
                        slips::ENDS_EARLY,
                        Some(at),
                        &expected,
                        format!("{} ends it", line(Some(at))),
                    )
                }
                _ => {
                    let expected = "the move lands on the last cell and should end the game";
                    fault(
                        slips::DOES_NOT_END,
                        None,
                        expected,
                        "another turn begins".to_owned(),
                    )
                }
            }
        },
    )
}

/// A move that is read before the loop, and read again before it has been used.
fn wasted_first_move(player: &Player<'_>) -> Option<Finding> {
    let game_loop = player
        .answer
        .game_loop()
        .filter(|_| player.habits.preamble > 0)?;
    let reads = |node: &Node| node.walk().any(|inner| inner.kind == NodeKind::Input);
    let is_read_again = |node: &&Node| {
        let again = |name| {
            game_loop
                .walk()
                .any(|later| assigns(later, name) && reads(later))
        };
        assigned_name(node).is_some_and(again) && reads(node)
    };
    let before = player.answer.outline().walk();
    let first = before
        .take_while(|node| !std::ptr::eq(*node, game_loop))
        .find(is_read_again)?;
    let fault = Fault {
        play: &player.play(&Row::free(3), &[1], &Steering::default())?,
        slip: slips::ASKS_TWICE,
        at: Some(first.at),
        expected: "the first entry should make the first move".to_owned(),
        actual: format!("the one read on {} is never used", line(Some(first.at))),
    };
    Some(fault.finding())
}
