//! Point 4: testing the move.

use paperone_lang::Position;

use super::board::{MOVES, Row};
use super::flow::Subject;
use super::follow_through::{Allowances, WRONG_ENTRIES, decisions};
use super::moves::{blame_text, on_a_short_row};
use super::player::{Play, Player};
use super::steering::Steering;
use super::turn::{Then, Turn};
use super::wording::Judgement::{Earned, Lost};
use super::wording::{Fault, Judgement, outcome, slip_for_error};
use super::{signs, slips};
use crate::report::{Finding, own_line};

/// The move is tested, and only 1 and 2 get through.
pub fn is_tested(player: &Player<'_>, allowances: &Allowances, steering: &Steering) -> Judgement {
    let test = MoveTest::new(player, steering);
    let fault = match &allowances.refusal {
        Some(refusal) => Some(test.refused(refusal)),
        None => test.wrong_entry_fault().or_else(|| test.untested()),
    };
    match fault {
        Some(finding) => Lost(finding),
        None => {
            let at = test.place(&test.first_turn(WRONG_ENTRIES[0]));
            let reason = "Moves of 1 and 2 get through, and no other number moves the player on.";
            Earned(Finding::new(reason).at(at.and_then(own_line)))
        }
    }
}

/// Tries entries on a long row with no X.
struct MoveTest<'a> {
    player: &'a Player<'a>,
    steering: &'a Steering,
    row: Row,
    /// The turns of a game of moves alone.
    usual: Vec<Turn>,
}

impl<'a> MoveTest<'a> {
    fn new(player: &'a Player<'a>, steering: &'a Steering) -> Self {
        let row = Row::long();
        Self {
            usual: player.turns(&row, &[2, 1, 1], steering),
            player,
            steering,
            row,
        }
    }

    fn first_turn(&self, entry: i64) -> Turn {
        (self.player.turns(&self.row, &[entry], self.steering)).swap_remove(0)
    }

    /// Where the entry is tested in this turn.
    fn place(&self, turn: &Turn) -> Option<Position> {
        let flow = &self.player.flow;
        let test = turn
            .tests
            .iter()
            .find(|&&(test, _)| flow.subject(test) == Subject::Move);
        flow.place(test?.0)
    }

    /// Wrong entries alone, then part of the way along, then several running.
    fn games() -> impl Iterator<Item = Vec<i64>> {
        let alone = WRONG_ENTRIES.map(|wrong| vec![wrong]);
        let pairs = WRONG_ENTRIES.map(|wrong| [vec![2, wrong], vec![wrong, wrong]]);
        let later = WRONG_ENTRIES.map(|wrong| vec![2, 2, wrong, 1, 1]);
        let running = WRONG_ENTRIES.map(|wrong| vec![2, 1, wrong, wrong, wrong, 2, 2]);
        let all = [&[2, 1], &WRONG_ENTRIES[..], &WRONG_ENTRIES].concat();
        alone
            .into_iter()
            .chain(pairs.into_iter().flatten())
            .chain(later)
            .chain(running)
            .chain([all])
    }

    fn wrong_entry_fault(&self) -> Option<Finding> {
        let plays = |entries: Vec<i64>| self.player.plays(&self.row, &entries, self.steering);
        let reads_keys = self.player.answer.reads_keys();
        let can_be_typed =
            |entries: &Vec<i64>| !reads_keys || entries.iter().all(|n| (0..=9).contains(n));
        let games: Vec<Vec<Play>> = Self::games().filter(can_be_typed).map(plays).collect();
        let wrong = || {
            games
                .iter()
                .flatten()
                .filter(|play| !MOVES.contains(&play.turn.entry))
        };
        let moves_player =
            |play: &&Play| play.turn.after != play.turn.before && play.turn.after != 0;
        let is_off_the_row = |play: &&Play| (play.turn.after < 0, play.entries.len());
        if let Some(play) = wrong().filter(moves_player).min_by_key(is_off_the_row) {
            return Some(self.accepted(play));
        }
        let stuck = wrong().find(|play| self.is_stuck(&play.turn));
        let stuck = stuck.or_else(|| games.iter().find_map(|game| self.never_recovers(game)))?;
        let fault = Fault {
            play: &on_a_short_row(self.player, stuck, self.steering),
            slip: slips::WRONG_ENTRY_BREAKS,
            at: self.place(&stuck.turn),
            expected: "the game should carry on as usual after a wrong entry".to_owned(),
            actual: match stuck.turn.then {
                Then::Repeats => "it never asks for another".to_owned(),
                _ => outcome(stuck),
            },
        };
        Some(fault.or_error(|_| slips::WRONG_ENTRY_BREAKS).finding())
    }

    /// Whether a wrong entry leads to an error or a loop that moves of 1 and 2 do not.
    fn is_stuck(&self, turn: &Turn) -> bool {
        let is_usual = |other: &Turn| match (&other.then, &turn.then) {
            (Then::Fails(usual), Then::Fails(error)) => usual.at.line == error.at.line,
            (usual, then) => usual == then,
        };
        matches!(turn.then, Then::Fails(_) | Then::Repeats) && !self.usual.iter().any(is_usual)
    }

    /// The last move of a game, if it goes wrong only because wrong entries came before it.
    /// The move before it may be lost, by an answer that asks again and then starts a new turn.
    fn never_recovers<'p>(&self, game: &'p [Play]) -> Option<&'p Play> {
        let is_made = |turn: &Turn| turn.after == turn.target();
        let [.., first, last] = game else { return None };
        let are_moves = [first, last]
            .iter()
            .all(|play| MOVES.contains(&play.turn.entry));
        let usually_moves = self.usual.len() > 2 && self.usual.iter().all(is_made);
        let is_astray = |turn: &Turn| !is_made(turn) && turn.after != turn.before;
        let wrong = [first, last].into_iter().find(|play| is_astray(&play.turn));
        let wrong = wrong.or(Some(last).filter(|last| !is_made(&last.turn)));
        wrong.filter(|_| are_moves && usually_moves)
    }

    fn accepted(&self, play: &Play) -> Finding {
        let turn = &play.turn;
        let is_noticed = MOVES.iter().all(|&entry| {
            decisions(self.player, &self.first_turn(entry)) != decisions(self.player, turn)
        });
        let follows_wrong_entry = play
            .entries
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|e| !MOVES.contains(e));
        let slip = match self.place(turn) {
            _ if follows_wrong_entry => slips::ASKS_AGAIN_ONCE,
            None => slips::NO_VALIDATION,
            Some(_) if is_noticed && turn.after == turn.target() => slips::ONLY_WARNS,
            Some(_) => slips::WRONG_ENTRY_ACCEPTED,
        };
        let fault = Fault {
            play: &on_a_short_row(self.player, play, self.steering),
            slip,
            at: self.place(turn).or(turn.moved_at),
            expected: format!("a move of {} should be refused", turn.entry),
            actual: match turn.after {
                ..0 => format!("the position becomes {}", turn.after),
                after => format!("the player goes from cell {} to cell {after}", turn.before),
            },
        };
        self.explain(fault)
    }

    fn refused(&self, play: &Play) -> Finding {
        let fault = Fault {
            play: &on_a_short_row(self.player, play, self.steering),
            slip: slips::MOVE_REFUSED,
            at: self.place(&play.turn),
            expected: format!("a move of {} should get through", play.turn.entry),
            actual: outcome(play),
        };
        self.explain(fault.or_error(slip_for_error))
    }

    /// For an answer that does not move the player: whether it even tells moves from other entries.
    fn untested(&self) -> Option<Finding> {
        let way = |turn: &Turn| decisions(self.player, turn);
        let moves = MOVES.map(|entry| self.player.play(&self.row, &[entry], self.steering));
        let mut stuck = moves
            .iter()
            .flatten()
            .filter(|play| play.turn.after <= 0)
            .peekable();
        stuck.peek()?;
        let wrong = WRONG_ENTRIES.map(|entry| way(&self.first_turn(entry)));
        let play = stuck.find(|play| wrong.contains(&way(&play.turn)))?;
        if self.place(&play.turn).is_some() || play.turn.error().is_some() {
            return Some(self.refused(play));
        }
        Some(slips::NO_VALIDATION.found("The answer treats every entry alike.", None))
    }

    /// Names the mistake in the test itself, if it is a well-known one.
    fn explain(&self, mut fault: Fault<'_>) -> Finding {
        let sign = signs::constant_test(self.player.answer, &self.player.flow, Subject::Move);
        if let Some((slip, at)) = sign {
            (fault.slip, fault.at) = (slip, Some(at));
        }
        blame_text(self.player, fault).finding()
    }
}
