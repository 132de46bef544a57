//! The record of one turn of an answer's game.

use paperone_lang::{Error, NodeId, Position};

/// What an answer did with one entry.
#[derive(Debug, Clone, Default)]
pub struct Turn {
    pub entry: i64,
    pub read_at: Option<Position>,
    /// The player's position before and after.
    pub before: i64,
    pub after: i64,
    /// The furthest cell other than 0 that the position was set to, and where it last was.
    pub went_to: Option<i64>,
    pub moved_at: Option<Position>,
    /// Where the position was set to 0.
    pub reset_at: Option<Position>,
    /// Where `Bad move` was shown.
    pub message_at: Option<Position>,
    /// Whether the same pass went on to ask for another entry in place of this one.
    pub was_replaced: bool,
    /// Where a second entry was asked for, although the first was a move.
    pub asked_twice_at: Option<Position>,
    /// An error in a line that only shows something, which the run was allowed to pass.
    pub excused: Option<Error>,
    pub looks: Looks,
    /// How each test came out, in order and without repeats.
    pub tests: Vec<(NodeId, bool)>,
    pub then: Then,
}

/// An answer's reads of the row.
#[derive(Debug, Clone, Copy, Default)]
pub struct Looks {
    pub first_at: Option<Position>,
    /// The first read of a cell that is not there.
    pub outside: Option<Outside>,
}

#[derive(Debug, Clone, Copy)]
pub struct Outside {
    pub index: i64,
    pub at: Position,
    /// Whether a handler of the answer's caught the error.
    pub caught: bool,
    /// How many of the turn's tests had come out before it.
    pub tests_before: usize,
}

/// What came after a turn.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Then {
    /// The answer asked for another entry.
    #[default]
    Asks,
    /// It took another turn without asking.
    Repeats,
    /// It left the loop here.
    Ends(Position),
    Fails(Error),
}

impl Turn {
    /// Where the game's rules move the player to, before any fall back to the start.
    pub fn target(&self) -> i64 {
        self.before.saturating_add(self.entry)
    }

    /// How far the turn took the player.
    pub fn stride(&self) -> i64 {
        self.after.saturating_sub(self.before)
    }

    /// Whether the player was put on cell 0, and did not merely stay there.
    pub fn was_sent_back(&self) -> bool {
        self.after == 0 && (self.before != 0 || self.reset_at.is_some())
    }

    pub fn has_acted(&self) -> bool {
        self.moved_at
            .or(self.reset_at)
            .or(self.message_at)
            .is_some()
    }

    pub fn error(&self) -> Option<&Error> {
        match &self.then {
            Then::Fails(error) => Some(error),
            _ => None,
        }
    }
}

/// Whether some text says `Bad move`, whatever its case, spacing and punctuation.
pub fn says_bad_move(text: &str) -> bool {
    // Most output is prompts, which are not worth splitting into words.
    if !(text.as_bytes().windows(3)).any(|letters| letters.eq_ignore_ascii_case(b"bad")) {
        return false;
    }
    let mut before = ["", ""];
    let words = text.split(|c: char| !c.is_alphabetic());
    let is = |word: &str, wanted: &str| word.eq_ignore_ascii_case(wanted);
    words.filter(|word| !word.is_empty()).any(|word| {
        let is_message = is(word, "badmove") || (is(before[1], "bad") && is(word, "move"));
        let is_denied = is(before[0], "no") || is(before[0], "not");
        if !is(word, "a") {
            before = [before[1], word];
        }
        is_message && !is_denied
    })
}

#[cfg(test)]
mod tests {
    use super::says_bad_move;

    #[test]
    fn the_message_is_known_however_it_is_dressed() {
        for text in [
            "Bad move",
            " bad  MOVE!!\n",
            "BadMove",
            "That was a bad-move, sorry",
        ] {
            assert!(says_bad_move(text), "{text}");
        }
        for text in [
            "Bad",
            "move bad",
            "Bad moves: 0",
            "Not a bad move!",
            "Bad luck, move back",
        ] {
            assert!(!says_bad_move(text), "{text}");
        }
    }
}
