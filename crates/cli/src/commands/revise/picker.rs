//! Asks a student who came from the menu how to revise, and which topic.

use std::io::{self, Write};

use paperone_revise::Mode;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Modifier;
use ratatui::widgets::{List, ListState};

use super::sitting::{ProgressFile, now};
use crate::system::lines::Lines;
use crate::system::screen::{self, Input, Screen};
use crate::system::theme::{self, ACCENT};

/// A question with numbered replies.
struct Question {
    title: &'static str,
    detail: String,
    replies: Vec<String>,
}

/// A mode and perhaps a topic's id, or `None` to go back.
pub fn choose(lines: &mut Lines, plain: bool) -> anyhow::Result<Option<(Mode, Option<String>)>> {
    let mut screen = screen::is_wanted(plain).then(Screen::open).transpose()?;
    let mut ask = |question: Question| match &mut screen {
        Some(screen) => question.on_screen(screen),
        None => question.by_line(lines),
    };
    let Some(mode) = ask(which_mode())?.map(|place| Mode::ALL[place]) else {
        return Ok(None);
    };
    // The schedule chooses its own cards.
    if mode == Mode::Cards {
        return Ok(Some((mode, None)));
    }
    let topic = |place: usize| Some(mode.topics()[place.checked_sub(1)?].id.into());
    Ok(ask(which_topic(mode))?.map(|place| (mode, topic(place))))
}

fn which_mode() -> Question {
    // A file that cannot be used is reported if cards are chosen.
    let progress = ProgressFile::find(None).and_then(|file| file.load());
    let reply = |mode: &Mode| format!("{:<8}{}", mode.title(), mode.description());
    Question {
        title: "How would you like to revise?",
        detail: progress.map_or(String::new(), |progress| progress.outlook(now())),
        replies: Mode::ALL.iter().map(reply).collect(),
    }
}

fn which_topic(mode: Mode) -> Question {
    let titles = mode.topics().into_iter().map(|topic| topic.title);
    let replies = ["All of them"].into_iter().chain(titles);
    Question {
        title: "Which topic?",
        detail: String::new(),
        replies: replies.map(String::from).collect(),
    }
}

impl Question {
    fn numbered(&self) -> impl Iterator<Item = String> {
        (1..)
            .zip(&self.replies)
            .map(|(number, reply)| format!("{number:>2}  {reply}"))
    }

    fn place_of(&self, typed: &str) -> Option<usize> {
        let place = typed.parse::<usize>().ok()?.checked_sub(1)?;
        (place < self.replies.len()).then_some(place)
    }

    fn by_line(&self, lines: &mut Lines) -> anyhow::Result<Option<usize>> {
        let out = &mut io::stdout();
        writeln!(out, "\n{}\n", [self.title, &self.detail].join(" ").trim())?;
        self.numbered()
            .try_for_each(|line| writeln!(out, " {line}"))?;
        writeln!(out, "  q  Back\n")?;
        while let Some(reply) = lines.ask(out, "Choose (Enter for 1): ")? {
            match reply.trim().to_lowercase().as_str() {
                "" => return Ok(Some(0)),
                "q" | "quit" | "exit" => break,
                typed if self.place_of(typed).is_some() => return Ok(self.place_of(typed)),
                _ => writeln!(out, "Enter a number from the list, or q to go back.")?,
            }
        }
        Ok(None)
    }

    fn on_screen(&self, screen: &mut Screen) -> anyhow::Result<Option<usize>> {
        let (mut place, places) = (0, self.replies.len());
        // Two digits in a row make one number, if the list is that long.
        let mut previous = None;
        loop {
            screen.draw(|frame| self.draw(frame, place))?;
            place = match screen.input(None)? {
                Input::Interrupt => return Ok(None),
                Input::Redraw => place,
                Input::Key(key) => match key.code {
                    KeyCode::Enter => return Ok(Some(place)),
                    KeyCode::Esc | KeyCode::Char('q' | 'Q') => return Ok(None),
                    KeyCode::Up => (place + places - 1) % places,
                    KeyCode::Down => (place + 1) % places,
                    KeyCode::Char(key) => {
                        let both = format!("{}{key}", previous.replace(key).unwrap_or('0'));
                        let chosen = self.place_of(&both).or(self.place_of(&key.to_string()));
                        chosen.unwrap_or(place)
                    }
                    _ => place,
                },
            };
        }
    }

    fn draw(&self, frame: &mut Frame, place: usize) {
        let keys = [("↑ ↓", "choose"), ("Enter", "start"), ("Esc", "back")];
        let body = theme::page(frame, "Revise", &self.detail, &keys);
        let list = List::new(self.numbered())
            .block(theme::panel(self.title))
            .highlight_symbol("> ")
            .highlight_style(ACCENT.add_modifier(Modifier::REVERSED));
        let mut state = ListState::default().with_selected(Some(place));
        frame.render_stateful_widget(list, body, &mut state);
    }
}
