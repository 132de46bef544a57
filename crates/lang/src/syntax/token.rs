//! Tokens, which carry enough of the layout for repairs to be placed by it.

use std::rc::Rc;

use super::tree::Literal;
use crate::Position;
use crate::types::Name;

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The spelling of a word or symbol; empty for a literal.
    pub text: Name,
    pub at: Position,
    /// The column after its last character.
    pub end: u32,
    pub starts_line: bool,
    /// The width of the space before the first token of its line.
    pub indent: u32,
    /// For an opening bracket, how many tokens later it is closed.
    pub closed_after: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Word,
    /// A word that is never a keyword: `@class` or `[Stop]`.
    Escaped,
    Symbol,
    Literal(Rc<Literal>),
    Template(Rc<[Piece]>),
    End,
}

/// Part of an interpolated string.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Hole {
        at: Position,
        code: String,
        format: String,
    },
}

impl Token {
    /// Whether this is the word or symbol `text`, spelt exactly so.
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text && self.kind != Kind::Escaped
    }

    /// Whether this is the word or symbol `text`, in any case.
    pub fn resembles(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text) && self.kind != Kind::Escaped
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Escaped)
    }

    pub fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Literal(_) | Kind::Template(_))
    }

    /// Whether `next` follows with no space between.
    pub fn touches(&self, next: &Token) -> bool {
        self.at.line == next.at.line && self.end == next.at.column && !next.starts_line
    }

    pub fn describe(&self) -> String {
        match &self.kind {
            Kind::End => "the end of the code".to_owned(),
            Kind::Literal(_) | Kind::Template(_) => "a value".to_owned(),
            _ => format!("`{}`", self.text),
        }
    }
}
