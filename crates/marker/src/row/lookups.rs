//! Point 8: the row is read, and never outside its cells.

use std::collections::BTreeMap;

use paperone_lang::{Node, NodeKind, Operator};

use super::flow::Subject;
use super::moves::blame_text;
use super::player::{Play, Player};
use super::signs;
use super::slips::{self, Slip};
use super::turn::Outside;
use super::wording::Judgement::{Earned, Lost};
use super::wording::{Fault, Judgement, line, slip_for_error};
use crate::report::{Finding, own_line};

pub fn stay_inside(player: &Player<'_>, plays: &[Play]) -> Judgement {
    if let Some((play, outside)) = plays.iter().find_map(|p| Some((p, p.turn.looks.outside?))) {
        return Lost(read_outside(player, play, outside));
    }
    let at = plays.iter().find_map(|play| play.turn.looks.first_at);
    if at.is_some() || notices_xs(plays) {
        let reason = "The row is read, and only at cells that are there.";
        return Earned(Finding::new(reason).at(at.and_then(own_line)));
    }
    let unreached = player.answer.first_lookup();
    let on_an_x = plays
        .iter()
        .find(|play| play.row.blocked().eq([play.turn.entry as usize]));
    let Some(play) = on_an_x else {
        return Lost(slips::NO_X_TEST.found("The answer never looks in the row.", None));
    };
    let at = unreached.map(|node| node.at);
    let fault = Fault {
        play,
        slip: match at {
            None => slips::NO_X_TEST,
            Some(at) if player.answer.is_after_loop(at) => slips::TESTED_AFTER_LOOP,
            Some(_) => slips::X_TEST_MISSES,
        },
        at,
        expected: format!("{} should be read", player.answer.cell_at(play.turn.entry)),
        actual: match at {
            Some(_) => format!("{} never gets as far as reading it", line(at)),
            None => "the answer never looks in the row".to_owned(),
        },
    };
    Lost(blame_text(player, fault.or_error(slip_for_error)).finding())
}

/// Whether the same entries go different ways on two rows of one length. An answer that searches
/// the row reads it without an index.
fn notices_xs(plays: &[Play]) -> bool {
    let mut ways = BTreeMap::new();
    plays.iter().any(|play| {
        let way = (play.turn.after, play.turn.message_at.is_some());
        *ways.entry((play.row.last(), &play.entries)).or_insert(way) != way
    })
}

fn read_outside(player: &Player<'_>, play: &Play, outside: Outside) -> Finding {
    let (cell, last) = (player.answer.cell_at(outside.index), play.row.last());
    let actual = format!("{} reads {cell}", line(Some(outside.at)));
    let clause = match outside.index {
        ..0 => format!("{actual}, but the first cell is 0"),
        _ => format!("{actual}, but the last cell is {last}"),
    };
    let fault = Fault {
        play,
        slip: slip(player, play, outside),
        at: Some(outside.at),
        expected: format!("only cells 0 to {last} should be read"),
        actual,
    };
    fault.finding_that(&clause)
}

fn slip(player: &Player<'_>, play: &Play, outside: Outside) -> Slip {
    let turn = &play.turn;
    let earlier = turn.tests.iter().take(outside.tests_before);
    let mut earlier = earlier.filter(|&&(test, _)| player.flow.subject(test) == Subject::Bounds);
    let Some(&(bounds_test, _)) = earlier.next_back() else {
        return if outside.caught {
            slips::LOOKUP_CAUGHT
        } else if outside.index != turn.went_to.unwrap_or(turn.target()) {
            slips::WRONG_CELL
        } else if signs::tests_bounds(player.answer, &player.flow).is_some() {
            slips::LOOKUP_BEFORE_BOUNDS
        } else {
            slips::NO_BOUNDS_TEST
        };
    };
    let is_handled = turn.after == 0 || turn.message_at.is_some();
    let joins_both = |node: &Node| {
        matches!(node.kind, NodeKind::Operation(Operator::And | Operator::Or))
            && node.walk().any(|part| part.id == bounds_test)
            && node.walk().any(|part| part.kind == NodeKind::Index)
    };
    if outside.index != turn.went_to.unwrap_or(turn.target()) {
        slips::WRONG_CELL
    } else if !is_handled {
        slips::BOUNDS_TEST_MISSES
    } else if player.answer.outline().walk().any(joins_both) {
        slips::BOTH_SIDES_EVALUATED
    } else {
        slips::LOOKUP_AFTER_BOUNDS
    }
}
