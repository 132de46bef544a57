//! The menu on the full screen.

use std::io;

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListState};

use super::TAGLINE;
use super::items::{ITEMS, Item};
use crate::system::screen::{Input, Screen};
use crate::system::theme::{self, ACCENT, FAINT};

const KEYS: &[(&str, &str)] = &[
    ("↑ ↓ or a number", "choose"),
    ("Enter", "open"),
    ("Q", "quit"),
];

/// Lets the user pick an item, starting from `place` and leaving it on their choice.
pub fn choose(place: &mut usize) -> io::Result<Option<&'static Item>> {
    let mut screen = Screen::open()?;
    let mut typed = 0;
    loop {
        screen.draw(|frame| draw(frame, *place))?;
        let key = match screen.input(None)? {
            Input::Key(key) => key.code,
            Input::Redraw => continue,
            Input::Interrupt => return Ok(None),
        };
        let typed_before = std::mem::take(&mut typed);
        match key {
            KeyCode::Enter => return Ok(Some(&ITEMS[*place])),
            KeyCode::Esc | KeyCode::Char('q' | 'Q') => return Ok(None),
            KeyCode::Up | KeyCode::BackTab => *place = (*place + ITEMS.len() - 1) % ITEMS.len(),
            KeyCode::Down | KeyCode::Tab => *place = (*place + 1) % ITEMS.len(),
            KeyCode::Char(digit @ '0'..='9') => {
                let digit = digit as usize - '0' as usize;
                let numbers = [typed_before * 10 + digit, digit];
                if let Some(number) = numbers
                    .into_iter()
                    .find(|number| (1..=ITEMS.len()).contains(number))
                {
                    (typed, *place) = (number, number - 1);
                }
            }
            _ => {}
        }
    }
}

fn draw(frame: &mut Frame, place: usize) {
    let body = theme::page(frame, "paperone", TAGLINE, KEYS);
    let line = |(number, item): (u32, &Item)| {
        let command = Span::styled(format!(" {}", item.command), FAINT);
        let label = Span::raw(format!("{number:>2}  {:<36}", item.label));
        Line::from_iter(
            [label]
                .into_iter()
                .chain((body.width >= 80).then_some(command)),
        )
    };
    let list = List::new((1..).zip(ITEMS).map(line))
        .block(theme::panel("What would you like to do?"))
        .highlight_symbol("> ")
        .highlight_style(
            ACCENT
                .add_modifier(Modifier::REVERSED)
                .remove_modifier(Modifier::DIM),
        );
    frame.render_stateful_widget(
        list,
        body,
        &mut ListState::default().with_selected(Some(place)),
    );
}
