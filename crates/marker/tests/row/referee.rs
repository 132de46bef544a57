//! Says whether a program plays the row game, sharing nothing with the marker but the interpreter.
//!
//! It sees only what a player would: when the program asks, says `Bad move`, stops or fails.

use paperone_lang::{
    Ending, Host, Input, Language, Output, Program, Settings, Source, State, Value,
};

use crate::ROW;

/// Something that a player sees.
#[derive(Debug, PartialEq)]
enum Seen {
    Prompt,
    BadMove,
    End,
    Error,
}

struct Spectator<'a> {
    entries: std::slice::Iter<'a, i64>,
    seen: Vec<Seen>,
}

impl Host for Spectator<'_> {
    fn input(&mut self, state: &mut State<'_>) -> Input {
        self.seen.push(Seen::Prompt);
        let entry = self.entries.next();
        if entry.is_none() {
            state.stop();
        }
        entry.map_or(Input::End, |entry| Input::Line(entry.to_string()))
    }

    fn output(&mut self, output: &Output<'_>, _: &mut State<'_>) {
        if output.text.contains("Bad move") && self.seen.last() != Some(&Seen::BadMove) {
            self.seen.push(Seen::BadMove);
        }
    }
}

pub struct Referee(Program);

impl Referee {
    /// `body` continues the question's given code.
    pub fn new(language: Language, body: &str) -> Self {
        let source = Source::new(language, body).after(ROW.given(language));
        Self(Program::compile(&source.with_presets(&["row"])))
    }

    /// Whether every game of five moves on some small rows goes as the rules say.
    pub fn plays_moves_rightly(&self) -> bool {
        let rows = [
            "..",
            "...",
            ".X.",
            "....",
            ".X..",
            "..X.",
            ".X.X.",
            "...X..X.",
            "..........",
        ];
        let moves = |bits: u32| (0..5).map(move |turn| 1 + i64::from(bits >> turn & 1));
        rows.iter()
            .all(|row| (0..32).all(|bits| self.agrees(row, &moves(bits).collect::<Vec<_>>())))
    }

    /// Whether a wrong entry, once or three times, leaves the player where they were.
    pub fn ignores_wrong_entries(&self) -> bool {
        let games = |wrong| {
            [
                vec![wrong, 2, 2, 1, 2],
                vec![2, wrong, wrong, wrong, 1, 2, 2],
            ]
        };
        let mut games = [-1, 0, 3, 4, 12].into_iter().flat_map(games);
        games.all(|entries| self.agrees("........", &entries))
    }

    fn agrees(&self, row: &str, entries: &[i64]) -> bool {
        let cell = |symbol| Value::Cell(if symbol == 'X' { 'X' } else { ' ' });
        let presets = [Value::Array(row.chars().map(cell).collect())];
        let mut settings = Settings::default();
        settings.presets = &presets;
        settings.budgets.steps = 2_000;
        let mut spectator = Spectator {
            entries: entries.iter(),
            seen: Vec::new(),
        };
        match self.0.run(&mut spectator, &settings) {
            Ok(Ending::Stopped) => {}
            Ok(_) => spectator.seen.push(Seen::End),
            Err(_) => spectator.seen.push(Seen::Error),
        }
        spectator.seen == by_the_rules(row.as_bytes(), entries)
    }
}

fn by_the_rules(row: &[u8], entries: &[i64]) -> Vec<Seen> {
    let mut seen = vec![Seen::Prompt];
    let mut pos = 0;
    for &entry in entries {
        if entry == 1 || entry == 2 {
            pos += entry as usize;
        }
        if pos == row.len() - 1 {
            seen.push(Seen::End);
            break;
        }
        if row.get(pos).is_none_or(|&cell| cell == b'X') {
            seen.push(Seen::BadMove);
            pos = 0;
        }
        seen.push(Seen::Prompt);
    }
    seen
}
