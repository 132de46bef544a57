//! The row game on the full screen.

use paperone_games::row::{Game, Move, View};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::belt::{Cell, strip};
use super::{Desk, panels};
use crate::system::theme::{self, ACCENT, DANGER, FAINT, GOOD};

const KEYS: &[(&str, &str)] = &[
    ("1 2", "move"),
    ("Tab", "hint"),
    ("Ctrl-Z", "undo"),
    ("?", "help"),
    ("Esc", "quit"),
];
const CELLS_BEHIND: usize = 3;

pub fn draw(frame: &mut Frame, game: &Game, desk: &Desk) {
    let view = game.view();
    let body = theme::page(frame, "The row game", &game.title(), desk.keys(KEYS));
    let gap = u16::from(body.height >= 20);
    let [figures, row_area, entry, rest] = Layout::vertical([
        Constraint::Length(1 + gap),
        Constraint::Length(6 + gap),
        Constraint::Length(1 + gap),
        Constraint::Fill(1),
    ])
    .areas(body);
    let standing = [
        ("Cell", format!("{} of {}", view.pos, game.row().last_pos())),
        ("Turns", view.turn.to_string()),
        ("Fewest", view.fewest.to_string()),
    ];
    panels::figures(frame, figures, &standing);
    frame.render_widget(
        Paragraph::new(row(game, &view, desk, row_area.width)),
        row_area,
    );

    if let Some(summary) = &desk.summary {
        return panels::summary(frame, entry.union(rest), summary, GOOD);
    }
    theme::entry_line(frame, entry, &desk.entry);
    let news = match view.latest {
        _ if view.message.is_empty() => vec![Line::raw(
            "Press 1 or 2 to move. Reach the last cell without landing on an X.",
        )],
        Some(made) if made.bad => panels::sentences(&view.message, DANGER),
        None if view.hint.is_some() => panels::sentences(&view.message, ACCENT),
        _ => panels::sentences(&view.message, Style::new()),
    };
    let history = game.moves().iter().enumerate().rev().map(history_line);
    panels::news_and_history(frame, rest, news, history);
}

/// The cells around the player, numbered, under the arc of the latest move.
fn row(game: &Game, view: &View, desk: &Desk, width: u16) -> Vec<Line<'static>> {
    let (has_x, last) = (game.row().cells(), game.row().last_pos());
    let crash = view.latest.filter(|made| made.bad && desk.is_flashing);
    let player = crash.map_or(view.pos, |made| made.to);

    // One column more than the row is kept free, for a move that passes the end.
    let roomy = 6 * (has_x.len() + 1) < usize::from(width);
    let inside = if roomy {
        5
    } else {
        last.to_string().len().max(3)
    };
    let shown = (usize::from(width) - 1) / (inside + 1) - 1;
    let first = player
        .saturating_sub(CELLS_BEHIND)
        .min(has_x.len().saturating_sub(shown));
    let end = has_x.len().min(first + shown);

    let cell = |place: usize| {
        let (sign, style) = match has_x[place] {
            true if place == player => ("*X*", DANGER.add_modifier(Modifier::REVERSED)),
            true => ("X", DANGER),
            false if place == player => ("@", ACCENT.add_modifier(Modifier::REVERSED)),
            false if place == last => ("END", GOOD),
            false => ("", Style::new()),
        };
        Cell {
            text: Span::styled(format!("{sign:^inside$}"), style),
            mark: Span::styled(place.to_string(), FAINT),
            edge: (place == last).then_some(GOOD),
        }
    };
    let mut cells = strip(&(first..end).map(cell).collect::<Vec<_>>());
    if player > last {
        cells[1].push_span(Span::styled(" *@*", DANGER));
    } else if end <= last {
        cells[1].push_span(Span::styled(" ...", FAINT));
    }

    let column = |place: usize| (place - first) * (inside + 1) + 1 + inside / 2;
    let arc = view
        .latest
        .filter(|made| made.from >= first && made.to <= end)
        .map(|made| {
            let (left, span) = (
                " ".repeat(column(made.from)),
                column(made.to) - column(made.from) - 1,
            );
            let style = if made.bad { DANGER } else { ACCENT };
            [
                Line::styled(format!("{left}╭{:─^span$}╮", made.to - made.from), style),
                Line::styled(format!("{left}│{:span$}▼", ""), style),
            ]
        });
    arc.unwrap_or_default().into_iter().chain(cells).collect()
}

fn history_line((index, made): (usize, &Move)) -> Line<'static> {
    let (verdict, style) = if made.bad {
        (", back to 0", DANGER)
    } else {
        ("", Style::new())
    };
    Line::from_iter([
        Span::styled(format!("{:>2}  ", index + 1), FAINT),
        Span::styled(format!("{} to {}{verdict}", made.from, made.to), style),
    ])
}
