//! A strip of boxed cells: Target Clear's belt, and the row.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::system::theme::FAINT;

/// One box, with a mark under it.
pub struct Cell {
    pub text: Span<'static>,
    pub mark: Span<'static>,
    /// Set for a box with a heavy edge.
    pub edge: Option<Style>,
}

impl Cell {
    /// The columns that it takes, with one wall.
    pub fn columns(&self) -> usize {
        self.text.content.width() + 1
    }
}

/// Four lines: the top edge, the texts, the bottom edge and the marks.
pub fn strip(cells: &[Cell]) -> [Line<'static>; 4] {
    let mut lines: [Line; 4] = Default::default();
    for place in 0..=cells.len() {
        let (left, right) = (
            place.checked_sub(1).map(|before| &cells[before]),
            cells.get(place),
        );
        let heavy = |cell: Option<&Cell>| cell.map(|cell| cell.edge.is_some());
        let wall = match (heavy(left), heavy(right)) {
            (None, Some(true)) => ["┏", "┃", "┗"],
            (None, _) => ["┌", "│", "└"],
            (Some(true), None) => ["┓", "┃", "┛"],
            (Some(false), None) => ["┐", "│", "┘"],
            (Some(true), Some(true)) => ["┳", "┃", "┻"],
            (Some(true), Some(false)) => ["┱", "┃", "┹"],
            (Some(false), Some(true)) => ["┲", "┃", "┺"],
            (Some(false), Some(false)) => ["┬", "│", "┴"],
        };
        let wall_style = left
            .into_iter()
            .chain(right)
            .find_map(|cell| cell.edge)
            .unwrap_or(FAINT);
        for (line, sign) in lines.iter_mut().zip(wall.into_iter().chain([" "])) {
            line.push_span(Span::styled(sign, wall_style));
        }
        if let Some(cell) = right {
            let width = cell.columns() - 1;
            let edge = Span::styled(
                if cell.edge.is_some() { "━" } else { "─" }.repeat(width),
                cell.edge.unwrap_or(FAINT),
            );
            let mark = Span::styled(format!("{:^width$}", cell.mark.content), cell.mark.style);
            for (line, span) in lines
                .iter_mut()
                .zip([edge.clone(), cell.text.clone(), edge, mark])
            {
                line.push_span(span);
            }
        }
    }
    lines
}

/// As many strips as the cells need at this width, up to `most`, and how many cells are left out.
pub fn wrapped_strips(mut cells: &[Cell], width: u16, most: usize) -> (Vec<Line<'static>>, usize) {
    let mut lines = Vec::new();
    while !cells.is_empty() && lines.len() < 4 * most {
        let mut used = 1;
        let fitting = cells.iter().take_while(|cell| {
            used += cell.columns();
            used <= usize::from(width)
        });
        let (shown, rest) = cells.split_at(fitting.count().max(1));
        lines.extend(strip(shown));
        cells = rest;
    }
    (lines, cells.len())
}
