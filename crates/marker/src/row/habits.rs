//! Finds out when an answer reads its entries, so that each can be typed at the right time.

use paperone_lang::{Assignment, Error, Host, IndexRead, Input, NodeId, State, Value};

use super::answer::Answer;
use super::board::{MOVES, Row};
use super::player::{STEPS_A_TURN, run};

/// An answer that reads this often without finishing a pass is refusing the move.
const MOST_READS: usize = 12;

#[derive(Debug, Clone, Default)]
pub struct Habits {
    pub game_loop: Option<NodeId>,
    /// How many entries are read before the loop and are not the first move: a name, perhaps.
    pub preamble: usize,
    pub never_asks: bool,
    /// Whether one pass asks more than once for a move that it accepts.
    pub asks_twice: bool,
    /// Whether the loop reads entries, but goes on using the move that was read before it.
    pub ignores_new_moves: bool,
}

impl Habits {
    pub fn of(answer: &Answer) -> Self {
        let game_loop = answer.game_loop().map(|node| node.id);
        let listen = |first, later| {
            let mut listener = Listener {
                answer,
                game_loop,
                first,
                later,
                heard: Heard::default(),
            };
            // However it ends, what was heard by then stands.
            let _ = run(answer, &Row::long(), &mut listener, 3 * STEPS_A_TURN);
            listener.heard
        };
        let [one, two] = MOVES.map(|entry| listen(entry, entry));
        let is_primed = one.reads_before_loop > 0 && !one.reads_before_moving;
        let ignores_new_moves = is_primed
            && one.reads_in_first_pass > 0
            && one.moves != two.moves
            && one.moves.len() > 1
            && one.moves == listen(1, 2).moves;
        let asks_twice = |heard: &Heard| heard.passes_done > 0 && heard.reads_in_first_pass > 1;
        Self {
            game_loop,
            preamble: match one.in_loop {
                true => one.reads_before_loop - usize::from(is_primed),
                false => 0,
            },
            never_asks: one.reads + two.reads == 0,
            asks_twice: asks_twice(&one) || asks_twice(&two),
            ignores_new_moves,
        }
    }
}

/// Listens to the first two passes of the loop.
struct Listener<'a> {
    game_loop: Option<NodeId>,
    answer: &'a Answer,
    /// What is typed before the loop, and inside it.
    first: i64,
    later: i64,
    heard: Heard,
}

#[derive(Default)]
struct Heard {
    in_loop: bool,
    passes_done: usize,
    reads: usize,
    reads_before_loop: usize,
    reads_in_first_pass: usize,
    reads_before_moving: bool,
    has_moved: bool,
    /// The position after each pass.
    moves: Vec<Option<Value>>,
}

impl Host for Listener<'_> {
    fn input(&mut self, state: &mut State<'_>) -> Input {
        self.heard.reads += 1;
        if self.heard.reads > MOST_READS {
            state.stop();
        }
        if !self.heard.in_loop {
            self.heard.reads_before_loop += 1;
            return Input::Line(self.first.to_string());
        }
        if self.heard.passes_done == 0 {
            self.heard.reads_in_first_pass += 1;
            self.heard.reads_before_moving |= !self.heard.has_moved;
        }
        Input::Line(self.later.to_string())
    }

    fn assigned(&mut self, assignment: &Assignment<'_>, _: &mut State<'_>) {
        self.heard.has_moved |=
            self.heard.in_loop && assignment.name.eq_ignore_ascii_case(&self.answer.pos);
    }

    fn index_read(&mut self, read: &IndexRead<'_>, _: &mut State<'_>) -> Option<Value> {
        self.answer.missing_cell(read)
    }

    fn forgives(&mut self, error: &Error, _: &mut State<'_>) -> bool {
        self.answer.can_excuse(error)
    }

    fn loop_turn(&mut self, id: NodeId, _: &mut State<'_>) {
        self.heard.in_loop |= self.game_loop == Some(id);
    }

    fn loop_test(&mut self, id: NodeId, state: &mut State<'_>) {
        if self.heard.in_loop && self.game_loop == Some(id) {
            self.heard.passes_done += 1;
            self.heard.moves.push(state.get(&self.answer.pos));
            if self.heard.passes_done == 2 {
                state.stop();
            }
        }
    }

    fn loop_exit(&mut self, id: NodeId, state: &mut State<'_>) {
        if self.game_loop == Some(id) {
            state.stop();
        }
    }
}
