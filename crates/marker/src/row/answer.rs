//! An answer to the row question, compiled, with its loop and its cells found.

use std::collections::BTreeSet;

use paperone_lang::{
    Error, ErrorKind, IndexRead, Language, Node, NodeKind, Position, Program, Value,
};

use super::board::Row;
use super::flow::subroutines;
use crate::join::{assigned_name, join, loop_driven_by};
use crate::report::own_line;

pub struct Answer {
    pub program: Program,
    pub language: Language,
    /// What the answer calls the row and the player's position.
    pub row: String,
    pub pos: String,
    free_cell: Value,
    showing_lines: BTreeSet<u32>,
    pausing_lines: BTreeSet<u32>,
}

impl Answer {
    pub fn new(language: Language, code: &str, given: &str) -> Self {
        let (mut row, mut pos) = ("row".to_owned(), "pos".to_owned());
        let mut program = join(language, code, given, &[&row]);
        if let Some(own) = own_names(program.outline()) {
            (row, pos) = own;
            program = join(language, code, "", &[&row]);
        }
        Self {
            free_cell: free_cell(program.outline(), &row),
            pausing_lines: pausing_lines(program.outline()),
            showing_lines: showing_lines(program.outline()),
            program,
            language,
            row,
            pos,
        }
    }

    pub fn outline(&self) -> &Node {
        self.program.outline()
    }

    /// The supplied loop, or the answer's own version of it.
    pub fn game_loop(&self) -> Option<&Node> {
        loop_driven_by(self.outline(), &self.pos)
    }

    /// Whether the code at this place comes after the game's loop, which never leads to it.
    pub fn is_after_loop(&self, at: Position) -> bool {
        let line = |at: Position| (!at.given, at.line);
        self.game_loop().is_some_and(|game_loop| {
            let in_subroutine = |node: &&Node| node.walk().any(|inner| inner.at == at);
            let holds_loop = |node: &Node| node.walk().any(|inner| std::ptr::eq(inner, game_loop));
            game_loop.walk().all(|node| line(node.at) < line(at))
                && subroutines(self.outline())
                    .into_values()
                    .filter(in_subroutine)
                    .all(holds_loop)
        })
    }

    /// Whether moves are read as key presses, so that only a digit can be an entry.
    pub fn reads_keys(&self) -> bool {
        let is_key = |name: &str| {
            ["Key", "KeyChar"]
                .iter()
                .any(|key| key.eq_ignore_ascii_case(name))
        };
        let mut nodes = self.outline().walk();
        nodes.any(|node| matches!(&node.kind, NodeKind::Member(name) if is_key(name)))
    }

    /// The first place where the code indexes the row by its own name.
    pub fn first_lookup(&self) -> Option<&Node> {
        let is_row = |array: &Node| array.is_variable(&self.row);
        let mut lookups = self
            .outline()
            .walk()
            .filter(|node| node.kind == NodeKind::Index);
        lookups.find(|node| node.children.first().is_some_and(is_row))
    }

    /// What a read gives instead of an error, if it is outside the row and nothing would catch it.
    pub fn missing_cell(&self, read: &IndexRead<'_>) -> Option<Value> {
        (self.is_outside(read) && !read.caught).then(|| self.free_cell.clone())
    }

    pub fn is_outside(&self, read: &IndexRead<'_>) -> bool {
        let counts_back =
            self.language == Language::Python && (-(read.length as i64)..0).contains(&read.index);
        read.preset.is_some() && !read.in_range() && !counts_back
    }

    /// The value of the variable `row`.
    pub fn cells(&self, row: &Row) -> Value {
        let cell = |&blocked: &bool| match blocked {
            true => Value::Cell('X'),
            false => self.free_cell.clone(),
        };
        Value::Array(row.cells().iter().map(cell).collect())
    }

    /// Whether an error is a slip in a line that shows something, and neither reads nor changes
    /// anything, so that the run can go on without the line.
    pub fn can_excuse(&self, error: &Error) -> bool {
        matches!(error.kind, ErrorKind::Type | ErrorKind::Name)
            && own_line(error.at).is_some_and(|line| self.showing_lines.contains(&line))
    }

    /// Whether the entry read here is thrown away, as by "Press Enter to go on".
    pub fn is_pause(&self, at: Position) -> bool {
        own_line(at).is_some_and(|line| self.pausing_lines.contains(&line))
    }

    /// A read of the row, as the answer's language writes it.
    pub fn cell_at(&self, index: impl std::fmt::Display) -> String {
        match self.language {
            Language::VisualBasic => format!("{}({index})", self.row),
            _ => format!("{}[{index}]", self.row),
        }
    }
}

/// The names of the row and the position, in a whole program that has renamed either.
fn own_names(program: &Node) -> Option<(String, String)> {
    let uses = |name| (program.walk()).any(|node| !node.at.given && node.is_variable(name));
    if uses("row") && uses("pos") {
        return None;
    }
    let own = || program.walk().filter(|node| !node.at.given);
    let is_sample = |node: &&Node| is_list(node) && texts(node).any(is_x);
    let row = own().filter(is_sample).find_map(assigned_name)?;
    let subscripts = own().filter(|node| node.kind == NodeKind::Index);
    let subscripts: Vec<&Node> = subscripts.flat_map(Node::walk).collect();
    let starts_at_0 = |node: &&Node| {
        (node.children.last()).is_some_and(|value| value.kind == NodeKind::Number(0.0))
    };
    let mut counters: Vec<&str> = own()
        .filter(starts_at_0)
        .filter_map(assigned_name)
        .collect();
    counters.retain(|name| loop_driven_by(program, name).is_some_and(|found| !found.at.given));
    let is_subscript = |name: &&&str| subscripts.iter().any(|node| node.is_variable(name));
    let pos = counters.iter().find(is_subscript).or(counters.first())?;
    Some((row.to_owned(), (*pos).to_owned()))
}

/// A free cell is blank, unless the answer's sample row has a symbol that its code looks for.
fn free_cell(program: &Node, row: &str) -> Value {
    let is_row = |name: &str| name.eq_ignore_ascii_case(row);
    let sample = (program.walk()).find(|node| assigned_name(node).is_some_and(is_row));
    let symbol = sample.and_then(|sample| {
        let symbol = texts(sample).find(|text| !is_x(text) && !text.trim().is_empty())?;
        let count = |node| {
            texts(node)
                .filter(|t| t.eq_ignore_ascii_case(symbol))
                .count()
        };
        (count(program) > count(sample)).then_some(symbol)
    });
    match symbol.map(|symbol| (symbol, symbol.parse())) {
        None => Value::Cell(' '),
        Some((_, Ok(character))) => Value::Cell(character),
        Some((word, Err(_))) => Value::Text(word.to_owned()),
    }
}

fn showing_lines(program: &Node) -> BTreeSet<u32> {
    let lines = |is_wanted: fn(&NodeKind) -> bool| -> BTreeSet<u32> {
        let nodes = program.walk().filter(|node| is_wanted(&node.kind));
        nodes.filter_map(|node| own_line(node.at)).collect()
    };
    let acting = lines(|kind| matches!(kind, NodeKind::Input | NodeKind::Assign(_)));
    &lines(|kind| *kind == NodeKind::Output) - &acting
}

fn pausing_lines(program: &Node) -> BTreeSet<u32> {
    let blocks = program.walk().filter(|node| node.kind == NodeKind::Block);
    let statements = blocks.flat_map(|block| &block.children);
    let pauses = statements.filter(|node| node.kind == NodeKind::Input);
    pauses.filter_map(|node| own_line(node.at)).collect()
}

fn is_list(node: &Node) -> bool {
    node.walk().any(|inner| inner.kind == NodeKind::List)
}

pub fn is_x(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("x")
}

/// The string and character literals in a piece of code.
pub fn texts(node: &Node) -> impl Iterator<Item = &str> {
    node.walk().filter_map(|inner| match &inner.kind {
        NodeKind::Text(text) => Some(text.as_str()),
        _ => None,
    })
}
