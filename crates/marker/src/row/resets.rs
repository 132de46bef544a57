//! Points 6 and 7: going back to the start after a bad move, and only after a bad move.

use std::collections::BTreeMap;

use paperone_lang::Position;

use super::board::{Landing, Row};
use super::flow::Subject;
use super::follow_through::{BOUNDS_TEST, X_TEST, false_alarm};
use super::moves::blame_text;
use super::player::{Play, Player};
use super::signs;
use super::slips::{self, Slip};
use super::steering::Steering;
use super::turn::Turn;
use super::wording::Judgement::{Earned, Lost};
use super::wording::{Fault, Judgement, line, outcome, slip_for_error};
use crate::report::{Finding, own_line};

/// Which cell a move is taken to end on.
#[derive(Clone, Copy)]
enum Reading<'a> {
    /// The one that the rules give.
    Rules,
    /// The furthest that an answer which adds wrongly was seen to go in that turn.
    Seen,
    /// The one that such an answer reaches, if each move is as long as in these turns.
    Paced(&'a [Play]),
}

impl Reading<'_> {
    fn cell(self, turn: &Turn) -> i64 {
        let cell = match self {
            Self::Rules => None,
            Self::Seen => turn.went_to,
            Self::Paced(walk) => {
                let alike = walk.iter().find(|other| other.turn.entry == turn.entry);
                alike.map(|other| turn.before.saturating_add(other.turn.stride()))
            }
        };
        cell.unwrap_or(turn.target())
    }
}

/// A turn that costs a point, and the cell that its move ends on.
#[derive(Clone, Copy)]
enum Failure<'a> {
    NoReset(&'a Play, i64),
    /// With the test that caused it, if one did.
    FalseReset(&'a Play, i64, Option<Position>),
}

/// What the turns show about one of the two points.
#[derive(Default)]
struct Evidence<'a> {
    /// A bad move that was rightly sent back.
    reset: Option<&'a Play>,
    failure: Option<Failure<'a>>,
}

pub struct Resets<'a> {
    pub player: &'a Player<'a>,
    pub steering: &'a Steering,
    pub plays: &'a [Play],
    /// How the answer moves on a long row, if that is not as it should.
    pub wrong_walk: Option<&'a [Play]>,
}

impl<'a> Resets<'a> {
    /// Points 6 and 7.
    pub fn judge(&self) -> [Judgement; 2] {
        let [end, x] = self.gather(Reading::Rules);
        let Some(walk) = self
            .wrong_walk
            .filter(|walk| walk.iter().any(|play| play.turn.after > 0))
        else {
            return [self.end_judgement(end), self.x_judgement(x)];
        };
        // An answer that adds wrongly may test the cell that it goes to, or the one that it should.
        let [mut seen_end, seen_x] = self.gather(Reading::Seen);
        let [mut paced_end, paced_x] = self.gather(Reading::Paced(walk));
        let pushed = self.pushed_past_the_end();
        seen_end.reset = seen_end.reset.or(pushed.as_ref());
        paced_end.reset = paced_end.reset.or(pushed.as_ref());
        [
            self.end_judgement(better(better(seen_end, paced_end), end)),
            self.x_judgement(better(better(seen_x, paced_x), x)),
        ]
    }

    /// A move from the last cell that is sent back, for an answer whose steps never pass the end.
    fn pushed_past_the_end(&self) -> Option<Play> {
        let row = Row::free(4);
        let steering = Steering {
            start: Some(row.last()),
            ..self.steering.clone()
        };
        (self.player.play(&row, &[1], &steering)).filter(|play| play.turn.after == 0)
    }

    fn gather(&self, reading: Reading<'_>) -> [Evidence<'a>; 2] {
        let (mut end, mut x) = (Evidence::default(), Evidence::default());
        let mut causes = BTreeMap::new();
        for play in self.plays {
            let turn = &play.turn;
            let cell = reading.cell(turn);
            let landing = play.row.landing(cell);
            // Staying on cell 0 proves nothing about an answer that has trouble moving.
            let is_reset = match self.wrong_walk {
                Some(_) => turn.was_sent_back(),
                None => turn.after == 0,
            };
            if landing.is_bad() {
                let evidence = if landing == Landing::PastEnd {
                    &mut end
                } else {
                    &mut x
                };
                match is_reset {
                    true => evidence.reset = evidence.reset.or(Some(play)),
                    false => {
                        evidence.failure = evidence.failure.or(Some(Failure::NoReset(play, cell)))
                    }
                }
            } else if is_reset && cell > 0 && (end.failure.is_none() || x.failure.is_none()) {
                let cause = causes.entry((&turn.tests, landing == Landing::Last));
                let (point, at) = *cause.or_insert_with(|| self.cause(play, landing));
                let evidence = if point == BOUNDS_TEST {
                    &mut end
                } else {
                    &mut x
                };
                evidence
                    .failure
                    .get_or_insert(Failure::FalseReset(play, cell, at));
            }
        }
        [end, x]
    }

    /// The point that a false reset is charged to, and the test that caused it.
    fn cause(&self, play: &Play, landing: Landing) -> (u32, Option<Position>) {
        let alarm = false_alarm(self.player, play, self.steering);
        let at = alarm.and_then(|(_, forced)| self.player.flow.place(forced.test));
        let without_xs = Row::free(play.row.cells().len());
        let without_xs = self.player.play(&without_xs, &play.entries, self.steering);
        let comes_of_an_x = without_xs
            .is_some_and(|other| other.turn.before == play.turn.before && other.turn.after != 0);
        match alarm {
            _ if comes_of_an_x => (X_TEST, at),
            Some((point, _)) => (point, at),
            None if landing == Landing::Last => (BOUNDS_TEST, None),
            None => (X_TEST, None),
        }
    }

    fn end_judgement(&self, evidence: Evidence<'_>) -> Judgement {
        let fault = match evidence.failure {
            None => {
                let fact = "Nothing sends back a player who passes the last cell.";
                let reason =
                    "Passing the last cell sends the player back, and landing on it does not.";
                return if_reset(
                    evidence.reset,
                    reason,
                    slips::NO_BOUNDS_TEST.found(fact, None),
                );
            }
            Some(Failure::NoReset(play, cell)) => {
                let turn = &play.turn;
                let test = signs::tests_bounds(self.player.answer, &self.player.flow);
                let is_noticed = turn.message_at.is_some() || turn.after != cell;
                let (slip, at) = match test {
                    None => (slips::NO_BOUNDS_TEST, turn.moved_at),
                    Some(at) if self.player.answer.is_after_loop(at) => {
                        (slips::TESTED_AFTER_LOOP, test)
                    }
                    Some(_) if is_noticed => (slips::NO_RESET_PAST_END, turn.message_at.or(test)),
                    Some(_) => (slips::BOUNDS_TEST_MISSES, test),
                };
                no_reset(play, "passes the last cell", slip, at)
            }
            Some(Failure::FalseReset(play, cell, test)) => {
                let slip = match play.row.landing(cell) {
                    Landing::Last if !self.resets_short_of_the_end(play) => {
                        slips::LAST_CELL_REFUSED
                    }
                    _ => slips::BOUNDS_TEST_FALSE,
                };
                false_reset(play, cell, slip, test)
            }
        };
        Lost(self.explain(fault))
    }

    /// Whether the tests that reset this move also reset one onto a free cell.
    fn resets_short_of_the_end(&self, play: &Play) -> bool {
        self.plays.iter().any(|other| {
            other.turn.tests == play.turn.tests
                && other.row.landing(other.turn.target()) == Landing::Free
        })
    }

    fn x_judgement(&self, evidence: Evidence<'_>) -> Judgement {
        let fault = match evidence.failure {
            None => {
                let fact = "Nothing sends back a player who lands on an X.";
                let reason = "Landing on an X sends the player back, and jumping one does not.";
                return if_reset(evidence.reset, reason, slips::NO_X_TEST.found(fact, None));
            }
            Some(Failure::NoReset(play, cell)) => {
                let turn = &play.turn;
                let look = self.plays.iter().find_map(|play| play.turn.looks.first_at);
                let look = look.or(self.player.answer.first_lookup().map(|node| node.at));
                let is_noticed = turn.message_at.is_some() || turn.after != cell;
                let (slip, at) = match look {
                    None => (slips::NO_X_TEST, None),
                    Some(at) if self.player.answer.is_after_loop(at) => {
                        (slips::TESTED_AFTER_LOOP, look)
                    }
                    Some(_) if is_noticed => (slips::NO_RESET_ON_X, turn.message_at.or(look)),
                    Some(_) => (slips::X_TEST_MISSES, look),
                };
                no_reset(play, "lands on an X", slip, at)
            }
            Some(Failure::FalseReset(play, cell, test)) => {
                let sign =
                    signs::constant_test(self.player.answer, &self.player.flow, Subject::Cell);
                false_reset(
                    play,
                    cell,
                    sign.map_or(slips::X_TEST_FALSE, |(slip, _)| slip),
                    test,
                )
            }
        };
        Lost(self.explain(fault))
    }

    /// Names the deeper cause, when the answer never got as far as its tests.
    fn explain(&self, fault: Fault<'_>) -> Finding {
        let mut fault = fault.or_error(slip_for_error);
        let never_moves = |walk: &[Play]| walk.iter().all(|play| play.turn.went_to.is_none());
        if self.wrong_walk.is_some_and(never_moves) {
            if fault.play.turn.error().is_none() {
                (fault.slip, fault.at) = (slips::NEVER_MOVES, None);
            }
            fault = blame_text(self.player, fault);
        }
        fault.finding()
    }
}

/// The evidence of the first reading, unless only the second earns the point.
fn better<'a>(first: Evidence<'a>, second: Evidence<'a>) -> Evidence<'a> {
    if second.failure.is_none() && second.reset.is_some() {
        second
    } else {
        first
    }
}

/// With no fault in any turn, the point still needs a bad move that was sent back.
fn if_reset(reset: Option<&Play>, reason: &str, otherwise: Finding) -> Judgement {
    match reset {
        Some(play) => Earned(Finding::new(reason).at(play.turn.reset_at.and_then(own_line))),
        None => Lost(otherwise),
    }
}

fn no_reset<'a>(play: &'a Play, what: &str, slip: Slip, at: Option<Position>) -> Fault<'a> {
    let actual = match play.turn.after {
        0 => "nothing sets the position to 0".to_owned(),
        _ => outcome(play),
    };
    Fault {
        play,
        slip,
        at,
        expected: format!("the move {what} and should send the player back to cell 0"),
        actual,
    }
}

fn false_reset(play: &Play, cell: i64, slip: Slip, test: Option<Position>) -> Fault<'_> {
    let expected = match play.row.landing(cell) {
        Landing::Last => "the move lands on the last cell and should win".to_owned(),
        _ => format!("the move lands on cell {cell}, which is safe"),
    };
    let (slip, actual) = match test {
        Some(_) if play.turn.was_sent_back() => (
            slip,
            format!("the test on {} sends the player back", line(test)),
        ),
        Some(_) => (slip, format!("the test on {} stops the move", line(test))),
        None => (slips::ALWAYS_RESETS, outcome(play)),
    };
    Fault {
        play,
        slip,
        at: test.or(play.turn.reset_at),
        expected,
        actual,
    }
}
