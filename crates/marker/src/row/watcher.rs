//! The host that types entries into an answer and divides what it does into turns.
//!
//! A turn opens when a move is read. It closes at the end of the pass of the loop that acts on
//! the move, or at the next read if that comes first. So a move may be read at the top of the
//! loop, or before it and again at the bottom.

use paperone_lang::{
    Assignment, Comparison, Error, Host, IndexRead, Input, NodeId, Output, Position, State, Value,
};

use super::answer::Answer;
use super::board::{MOVES, Row};
use super::habits::Habits;
use super::steering::{Forced, Steering, When};
use super::turn::{Looks, Outside, Then, Turn, says_bad_move};

/// More tests than this in one turn are not recorded.
const MOST_TESTS: usize = 48;
/// An answer that asks this often for one move is not going to stop.
const MOST_REPEATS: usize = 8;

pub struct Watcher<'a> {
    answer: &'a Answer,
    habits: &'a Habits,
    steering: &'a Steering,
    last_cell: i64,
    entries: std::slice::Iter<'a, i64>,
    /// Whether errors in the last turn are raised, as they really would be.
    pub ends_for_real: bool,
    /// Whether to stop after the last turn, without waiting for the answer to ask again.
    pub ends_promptly: bool,

    turns: Vec<Turn>,
    open: Option<Turn>,
    pos: i64,
    looks: Looks,
    excused: Option<Error>,
    /// What has been written since the last read, as far as it could be part of the message.
    written: String,
    /// Whether the answer's instructions mention the message.
    explains_message: bool,
    reads: usize,
    repeats: usize,
    passes: usize,
    read_in_pass: bool,
    /// Whether an entry has been given that no turn should use.
    gave_spare: bool,
    left_loop: bool,
    /// An error that came after the game was over.
    late_error: Option<Error>,
}

impl<'a> Watcher<'a> {
    pub fn new(
        answer: &'a Answer,
        habits: &'a Habits,
        steering: &'a Steering,
        row: &Row,
        entries: &'a [i64],
    ) -> Self {
        Self {
            answer,
            habits,
            steering,
            last_cell: row.last(),
            entries: entries.iter(),
            ends_for_real: false,
            ends_promptly: false,
            turns: Vec::with_capacity(entries.len()),
            open: None,
            pos: 0,
            looks: Looks::default(),
            excused: None,
            written: String::new(),
            explains_message: false,
            reads: 0,
            repeats: 0,
            passes: 0,
            read_in_pass: false,
            gave_spare: false,
            left_loop: false,
            late_error: None,
        }
    }

    /// The turns that were played, of which there is at least one, and any error after the loop.
    /// `ending` is `None` if the run was stopped from here.
    pub fn finish(mut self, ending: Option<Then>) -> (Vec<Turn>, Option<Error>) {
        if self.turns.is_empty() && self.open.is_none() {
            self.begin(None);
        }
        self.close();
        match ending {
            Some(Then::Fails(error)) if self.left_loop => self.late_error = Some(error),
            Some(then) if !self.left_loop => self.follow_with(then),
            _ => {}
        }
        if let Some(last) = self.turns.last_mut() {
            last.looks.outside = last.looks.outside.or(self.looks.outside);
        }
        (self.turns, self.late_error)
    }

    /// Opens a turn with the next entry, if there is one.
    fn begin(&mut self, read_at: Option<Position>) -> Option<i64> {
        let entry = *self.entries.next()?;
        self.open = Some(Turn {
            entry,
            read_at,
            before: self.pos,
            ..Turn::default()
        });
        self.repeats = 0;
        Some(entry)
    }

    fn close(&mut self) {
        if let Some(mut turn) = self.open.take() {
            turn.after = self.pos;
            turn.looks = std::mem::take(&mut self.looks);
            turn.excused = self.excused.take();
            self.turns.push(turn);
        }
    }

    fn follow_with(&mut self, then: Then) {
        if let Some(last) = self.turns.last_mut() {
            last.then = then;
        }
    }

    fn stop_at_repeat(&mut self, state: &mut State<'_>) {
        self.follow_with(Then::Repeats);
        state.stop();
    }

    fn find_player(&mut self, state: &State<'_>) {
        self.pos = state
            .get(&self.answer.pos)
            .and_then(cell)
            .unwrap_or(self.pos);
    }

    /// The same move again, for an answer that asks for it more than once in a pass.
    fn repeated_entry(&mut self, at: Position) -> Option<i64> {
        let asks_again = (self.habits.asks_twice && self.read_in_pass) || self.habits.never_asks;
        let turn = self
            .open
            .as_mut()
            .filter(|turn| MOVES.contains(&turn.entry))?;
        let pauses = turn.has_acted() && self.answer.is_pause(at);
        if !(asks_again || pauses) || self.repeats == MOST_REPEATS {
            return None;
        }
        self.repeats += 1;
        turn.asked_twice_at.get_or_insert(at);
        Some(turn.entry)
    }

    fn next_entry(&mut self, state: &State<'_>) -> Option<i64> {
        self.reads += 1;
        if self.left_loop || self.gave_spare {
            return None;
        }
        if self.reads <= self.habits.preamble {
            return Some(MOVES[0]);
        }
        if let Some(entry) = self.repeated_entry(state.at()) {
            return Some(entry);
        }
        if let Some(turn) = &mut self.open {
            turn.was_replaced = self.read_in_pass && !turn.has_acted();
        }
        self.read_in_pass = true;
        self.find_player(state);
        // A loop that reads at its bottom asks once more before it notices the end.
        self.gave_spare = self.open.is_some() && self.pos >= self.last_cell;
        self.close();
        if self.gave_spare {
            return Some(MOVES[0]);
        }
        self.begin(Some(state.at()))
    }

    /// Records a test, and says which way it is to come out.
    fn test(&mut self, id: NodeId, outcome: bool) -> bool {
        let Some(turn) = &mut self.open else {
            return outcome;
        };
        let applies = |forced: &&Forced| match forced.when {
            _ if forced.test != id => false,
            When::Always => true,
            When::Entry(entry) => entry == turn.entry,
            When::LastTurn => self.entries.len() == 0,
        };
        let forced = self.steering.forced.iter().rfind(applies);
        let outcome = forced.map_or(outcome, |forced| forced.outcome);
        if turn.tests.len() < MOST_TESTS && !turn.tests.contains(&(id, outcome)) {
            turn.tests.push((id, outcome));
        }
        outcome
    }

    fn is_for_real(&self) -> bool {
        self.ends_for_real && self.entries.len() == 0
    }

    fn is_game_loop(&self, id: NodeId) -> bool {
        self.habits.game_loop == Some(id) && !self.left_loop
    }
}

impl Host for Watcher<'_> {
    fn input(&mut self, state: &mut State<'_>) -> Input {
        self.written.clear();
        let entry = self.next_entry(state);
        if entry.is_none() {
            state.stop();
        }
        entry.map_or(Input::End, |entry| Input::Line(entry.to_string()))
    }

    fn output(&mut self, output: &Output<'_>, state: &mut State<'_>) {
        self.written.push_str(output.text);
        let is_message = says_bad_move(&self.written) || says_bad_move(output.text);
        if is_message || output.text.ends_with('\n') || self.written.len() > 80 {
            self.written.clear();
        }
        if !is_message {
            return;
        }
        let turn = match (&mut self.open, self.turns.last_mut()) {
            (Some(open), _) => open,
            (None, Some(last)) if !self.explains_message => last,
            _ => return self.explains_message |= self.passes > 0,
        };
        turn.message_at.get_or_insert(state.at());
    }

    fn assigned(&mut self, assignment: &Assignment<'_>, state: &mut State<'_>) {
        if self.left_loop || !assignment.name.eq_ignore_ascii_case(&self.answer.pos) {
            return;
        }
        let Some(pos) = cell(assignment.value.to_value()) else {
            return;
        };
        match &mut self.open {
            // Setting up, after a first read that comes before it.
            Some(_) if self.passes == 0 && self.habits.game_loop.is_some() => {}
            Some(turn) if pos == 0 => turn.reset_at = Some(state.at()),
            Some(turn) => {
                turn.went_to = turn.went_to.max(Some(pos));
                turn.moved_at = Some(state.at());
            }
            None if pos > self.pos && !self.turns.is_empty() => self.stop_at_repeat(state),
            None => {}
        }
        self.pos = pos;
    }

    fn index_read(&mut self, read: &IndexRead<'_>, state: &mut State<'_>) -> Option<Value> {
        read.preset?;
        self.looks.first_at.get_or_insert(state.at());
        if !self.answer.is_outside(read) {
            return None;
        }
        self.looks.outside.get_or_insert(Outside {
            index: read.index,
            at: state.at(),
            caught: read.caught,
            tests_before: self.open.as_ref().map_or(0, |turn| turn.tests.len()),
        });
        self.answer
            .missing_cell(read)
            .filter(|_| !self.is_for_real())
    }

    fn loop_test(&mut self, id: NodeId, state: &mut State<'_>) {
        if !self.is_game_loop(id) || self.passes == 0 {
            return;
        }
        self.find_player(state);
        match &self.open {
            None if !self.read_in_pass => self.stop_at_repeat(state),
            // A move read at the bottom of the loop is for the next pass.
            Some(turn) if self.read_in_pass && !turn.has_acted() && turn.before == self.pos => {}
            _ => self.close(),
        }
    }

    fn loop_turn(&mut self, id: NodeId, state: &mut State<'_>) {
        if !self.is_game_loop(id) {
            return;
        }
        if let (0, Some(start)) = (self.passes, self.steering.start) {
            state.set(&self.answer.pos, &Value::Whole(start));
            self.pos = start;
            self.open.iter_mut().for_each(|turn| turn.before = start);
        }
        self.passes += 1;
        self.read_in_pass = false;
        let is_played_out = self.open.is_none() && self.entries.len() == 0;
        let is_over = self.gave_spare
            || (self.ends_promptly && is_played_out)
            || (self.habits.never_asks && self.begin(None).is_none());
        if is_over {
            state.stop();
        } else if self.habits.ignores_new_moves && self.passes > 1 {
            self.open = None;
            self.stop_at_repeat(state);
        }
    }

    fn loop_exit(&mut self, id: NodeId, state: &mut State<'_>) {
        if self.is_game_loop(id) {
            self.find_player(state);
            if self.turns.is_empty() && self.open.is_none() {
                self.begin(None);
            }
            self.close();
            self.follow_with(Then::Ends(state.at()));
            self.left_loop = true;
        }
    }

    fn condition(&mut self, id: NodeId, outcome: bool, _: &mut State<'_>) -> bool {
        self.test(id, outcome)
    }

    fn compared(&mut self, comparison: &Comparison<'_>, _: &mut State<'_>) -> bool {
        self.test(comparison.id, comparison.outcome)
    }

    fn forgives(&mut self, error: &Error, _: &mut State<'_>) -> bool {
        let is_excused = self.answer.can_excuse(error) && !self.left_loop && !self.is_for_real();
        if is_excused {
            self.excused.get_or_insert_with(|| error.clone());
        }
        is_excused
    }
}

/// The cell that a value of the position stands for.
fn cell(value: Value) -> Option<i64> {
    match value {
        Value::Whole(cell) => Some(cell),
        Value::Real(cell) if cell.fract() == 0.0 => Some(cell as i64),
        _ => None,
    }
}
