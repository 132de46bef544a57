//! Points 3 and 5: reading a move and making it.

use std::mem::discriminant;

use paperone_lang::{Node, NodeKind};

use super::board::{MOVES, Row};
use super::flow::reachable;
use super::follow_through::walks;
use super::player::{Play, Player};
use super::signs;
use super::slips;
use super::steering::Steering;
use super::turn::{Then, Turn};
use super::wording::Judgement::{Earned, Lost};
use super::wording::{Fault, Judgement, line, outcome, slip_for_error};
use crate::report::{Finding, own_line};

/// Point 3: a fresh move is read for every turn. `plays` are turns with moves of 1 and 2.
pub fn is_read_each_turn(player: &Player<'_>, plays: &[Play]) -> Judgement {
    let program = player.answer.outline();
    let is_input = |node: &&Node| node.kind == NodeKind::Input;
    let Some(first_input) = program.walk().find(is_input) else {
        return Lost(slips::NO_INPUT.found("Nothing in the answer reads an entry.", None));
    };
    let in_loop = match player.answer.game_loop() {
        Some(game_loop) => reachable(program, game_loop).into_iter().find(is_input),
        None => Some(first_input),
    };
    let slip = in_loop.map_or(slips::INPUT_BEFORE_LOOP, |_| slips::MOVE_USED_AGAIN);
    if let Some(play) = plays.iter().find(|play| play.turn.then == Then::Repeats) {
        let mut one_more = play.clone();
        one_more
            .entries
            .push(MOVES[usize::from(play.turn.entry == MOVES[0])]);
        let fault = Fault {
            play: &one_more,
            slip,
            at: play.turn.read_at,
            expected: "the last turn should ask for a new move".to_owned(),
            actual: format!("it uses the move from {} again", line(play.turn.read_at)),
        };
        return Lost(fault.finding());
    }
    let at = Some(in_loop.unwrap_or(first_input).at);
    let is_cut_short = plays.iter().all(|play| play.turn.error().is_some());
    if in_loop.is_none() {
        Lost(slip.found(
            &format!("The only entry is read on {}, outside the loop.", line(at)),
            at,
        ))
    } else if player.habits.never_asks && !is_cut_short {
        let fact = format!(
            "An entry would be read on {}, but that line never runs.",
            line(at)
        );
        Lost(slips::NO_INPUT.found(&fact, at))
    } else {
        let reason = format!("A new move is read for each turn, on {}.", line(at));
        Earned(Finding::new(reason).at(at.and_then(own_line)))
    }
}

/// Moves of 1 and 2 on a long row with no X, shortest games first.
pub fn walk(player: &Player<'_>, steering: &Steering) -> Vec<Play> {
    let row = Row::long();
    let plays = walks().map(|entries| player.plays(&row, &entries, steering));
    let mut plays: Vec<Play> = plays.into_iter().flatten().collect();
    plays.sort_by_key(|play| play.entries.len());
    plays
}

/// Point 5: a move adds exactly its own size to the position.
pub fn is_added(player: &Player<'_>, walk: &[Play], steering: &Steering) -> Judgement {
    let Some(play) = walk
        .iter()
        .find(|play| play.turn.after != play.turn.target())
    else {
        let at = walk.first().and_then(|play| play.turn.moved_at);
        let reason = "A move of 1 or 2 takes the player forward by exactly that much.";
        return Earned(Finding::new(reason).at(at.and_then(own_line)));
    };
    let turn = &play.turn;
    let always = |rule: &dyn Fn(&Turn) -> bool| walk.iter().take(6).all(|play| rule(&play.turn));
    let slip = if turn.went_to.is_some() && turn.was_sent_back() {
        slips::ALWAYS_RESETS
    } else if turn.stride() == 0 && turn.moved_at.is_none() {
        slips::NEVER_MOVES
    } else if always(&|turn| turn.after == turn.entry) {
        slips::ASSIGNED_NOT_ADDED
    } else if always(&|turn| turn.stride() == 2 * turn.entry) {
        slips::ADDED_TWICE
    } else if always(&|other| other.stride() == turn.stride()) {
        slips::SAME_DISTANCE
    } else {
        slips::WRONG_DISTANCE
    };
    let fault = Fault {
        play: &on_a_short_row(player, play, steering),
        slip,
        at: turn.reset_at.or(turn.moved_at),
        expected: format!(
            "the player should move from cell {} to cell {}",
            turn.before,
            turn.target()
        ),
        actual: outcome(play),
    };
    Lost(blame_text(player, fault.or_error(slip_for_error)).finding())
}

/// Blames input that was left as text, if there is any and the player did not move.
pub fn blame_text<'a>(player: &Player<'_>, mut fault: Fault<'a>) -> Fault<'a> {
    let at = signs::text_used_as_number(player.answer, player.answer.outline());
    if at.is_some() && fault.play.turn.after != fault.play.turn.target() {
        fault.at = fault.play.turn.error().map(|error| error.at).or(at);
        fault.slip = slips::INPUT_LEFT_AS_TEXT;
    }
    fault
}

/// The same turn on a row just long enough to keep it from the end, if it goes the same way there.
pub fn on_a_short_row(player: &Player<'_>, play: &Play, steering: &Steering) -> Play {
    let turn = &play.turn;
    let target = if MOVES.contains(&turn.entry) {
        turn.target()
    } else {
        0
    };
    let reach = turn
        .before
        .max(turn.after)
        .max(turn.went_to.unwrap_or(0))
        .max(target);
    let row = Row::free(reach.clamp(1, play.row.last() - 1) as usize + 2);
    let ending = |turn: &Turn| {
        (
            turn.after,
            discriminant(&turn.then),
            turn.error().map(|e| e.kind),
        )
    };
    let is_alike = |short: &Play| ending(&short.turn) == ending(turn);
    let short = player.play(&row, &play.entries, steering).filter(is_alike);
    short.unwrap_or_else(|| play.clone())
}
