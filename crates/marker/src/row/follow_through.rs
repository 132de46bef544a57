//! Finds the test behind a refused move or a false reset, so that one slip costs one mark.
//!
//! The turn is played again with each of its tests made to come out the other way. The test that
//! puts the turn right is the one at fault, and what it is about says which point to charge.

use paperone_lang::{NodeId, NodeKind};

use super::board::{MOVES, Row};
use super::flow::Subject;
use super::player::{Play, Player};
use super::signs;
use super::steering::{Forced, Steering, When};
use super::turn::Turn;

/// The points whose slips can be overlooked.
pub const MOVE_TEST: u32 = 4;
pub const BOUNDS_TEST: u32 = 6;
pub const X_TEST: u32 = 7;

/// Entries on either side of the two moves, and one that holds the digits of both.
pub const WRONG_ENTRIES: [i64; 8] = [3, 4, 12, 0, -1, 5, 21, -2];

/// The slips that would otherwise hide the rest of an answer.
pub struct Allowances {
    /// A turn in which the test of the move refused a 1 or a 2.
    pub refusal: Option<Play>,
    /// Tests made to come out another way, each with the point that it is charged to.
    forced: Vec<(u32, Forced)>,
}

impl Allowances {
    pub fn of(player: &Player<'_>) -> Self {
        let mut allowances = Self {
            refusal: None,
            forced: Vec::new(),
        };
        allowances.let_moves_through(player);
        allowances.stop_false_resets(player);
        player.take_gap();
        allowances
    }

    /// Those of `points` that have a slip to overlook.
    pub fn among(&self, points: &[u32]) -> Vec<u32> {
        let has_slip = |point: &u32| self.forced.iter().any(|(own, _)| own == point);
        points.iter().copied().filter(has_slip).collect()
    }

    pub fn overlooking(&self, points: &[u32]) -> Steering {
        let forced = self
            .forced
            .iter()
            .filter(|(point, _)| points.contains(point));
        Steering {
            forced: forced.map(|&(_, forced)| forced).collect(),
            start: None,
        }
    }

    fn let_moves_through(&mut self, player: &Player<'_>) {
        let (row, plain) = (Row::long(), Steering::default());
        let first_turn = |entry| player.play(&row, &[entry], &plain);
        let stuck = MOVES.into_iter().filter_map(first_turn);
        let is_stuck = |play: &Play| match advances(&play.turn) {
            true => play.turn.after == 0 && false_alarm(player, play, &plain).is_none(),
            false => true,
        };
        let stuck: Vec<Play> = stuck.filter(is_stuck).collect();
        if stuck.is_empty() {
            return;
        }
        let wrong: Vec<Play> = WRONG_ENTRIES.into_iter().filter_map(first_turn).collect();
        let is_treated_as_wrong = |play: &Play| {
            let is_alike =
                |other: &Play| decisions(player, &other.turn) == decisions(player, &play.turn);
            play.turn.was_replaced
                || play.turn.was_sent_back()
                || wrong
                    .iter()
                    .any(|other| is_alike(other) || advances(&other.turn))
        };
        if !stuck.iter().any(is_treated_as_wrong) {
            return;
        }
        // Text compared with a number is not followed through: it loses whatever it breaks.
        let is_suspect = |test| {
            let is_text = |node| signs::text_used_as_number(player.answer, node).is_some();
            matches!(player.flow.subject(test), Subject::Move | Subject::Other)
                && !player.flow.test(test).is_some_and(is_text)
        };
        for play in stuck {
            let cures = player.second_thoughts(&play, &plain, is_suspect);
            let cures = cures
                .filter(|(_, turn)| turn.after > 0 || (advances(turn) && !advances(&play.turn)));
            let entry = play.turn.entry;
            if let Some((forced, _)) = cures.min_by_key(|(_, turn)| turn.after != entry) {
                let when = When::Entry(entry);
                self.forced.push((MOVE_TEST, Forced { when, ..forced }));
                self.refusal.get_or_insert(play);
            }
        }
    }

    fn stop_false_resets(&mut self, player: &Player<'_>) {
        let row = Row::long();
        for entries in walks() {
            let steering = self.overlooking(&[MOVE_TEST, BOUNDS_TEST, X_TEST]);
            let plays = player.plays(&row, &entries, &steering);
            let reset = plays
                .iter()
                .find(|play| play.turn.after <= play.turn.before);
            let reset = reset.filter(|play| play.turn.was_sent_back());
            if let Some((point, forced)) =
                reset.and_then(|play| false_alarm(player, play, &steering))
            {
                let when = When::Always;
                self.forced.push((point, Forced { when, ..forced }));
            }
        }
    }
}

/// Runs of moves that keep well away from the end of the long row.
pub fn walks() -> [Vec<i64>; 3] {
    [vec![1; 10], vec![2; 6], vec![1, 2, 2, 1, 1, 2, 1, 2]]
}

fn advances(turn: &Turn) -> bool {
    turn.went_to.is_some() || turn.after > turn.before
}

/// The way that a turn went at each selection and loop, leaving out the parts of their tests.
pub fn decisions(player: &Player<'_>, turn: &Turn) -> Vec<(NodeId, bool)> {
    let is_whole = |&(test, _): &(NodeId, bool)| {
        (player.flow.test(test)).is_some_and(|node| node.kind == NodeKind::Condition)
    };
    turn.tests.iter().copied().filter(is_whole).collect()
}

/// The test that sent the player back after a safe move, and the point that it belongs to.
pub fn false_alarm(player: &Player<'_>, play: &Play, steering: &Steering) -> Option<(u32, Forced)> {
    let point = |test| match player.flow.subject(test) {
        Subject::Bounds => Some(BOUNDS_TEST),
        Subject::Cell => Some(X_TEST),
        _ => None,
    };
    let is_cure = |(_, turn): &(Forced, Turn)| turn.after != 0 && turn.after != turn.before;
    let mut pure = player.second_thoughts(play, steering, |test| point(test).is_some());
    if let Some((forced, _)) = pure.find(is_cure) {
        return Some((point(forced.test)?, forced));
    }
    // With both tests at fault, neither cures the turn alone.
    let is_about = |subject| move |test| player.flow.subject(test) == subject;
    for (forced, turn) in player.second_thoughts(play, steering, is_about(Subject::Bounds)) {
        let (play, steering) = (
            Play {
                turn,
                ..play.clone()
            },
            steering.with(forced),
        );
        let mut cures = player.second_thoughts(&play, &steering, is_about(Subject::Cell));
        if cures.any(|cure| is_cure(&cure)) {
            return Some((BOUNDS_TEST, forced));
        }
    }
    let is_mixed = is_about(Subject::Mixed);
    let (forced, _) = player
        .second_thoughts(play, steering, is_mixed)
        .find(is_cure)?;
    Some((X_TEST, forced))
}
