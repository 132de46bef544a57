//! A drill's right answer, and whether a reply gives it.

use std::fmt;

use super::reply;
use crate::words::joined;

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Rpn(Vec<String>),
    Number(i64),
    YesOrNo(bool),
    Board { slots: Vec<Option<u32>>, score: i64 },
}

impl Answer {
    /// A reply that cannot be read is neither right nor wrong: the error says what to type.
    pub fn is_given_by(&self, text: &str) -> Result<bool, &'static str> {
        match self {
            Self::Rpn(tokens) => reply::rpn(text)
                .map(|typed| spells(&typed, tokens))
                .ok_or("Type numbers and the operators + - * /, with spaces between."),
            Self::Number(number) => reply::number(text)
                .map(|typed| typed == *number)
                .ok_or("Type one whole number, in digits."),
            Self::YesOrNo(yes) => reply::yes_or_no(text)
                .map(|typed| typed == *yes)
                .ok_or("Type y or n."),
            Self::Board { slots, score } => reply::board(text)
                .filter(|(typed, _)| typed.len() == slots.len())
                .map(|typed| typed == (slots.clone(), *score))
                .ok_or("Type five slots, with _ for each empty one, and then the score."),
        }
    }
}

/// Whether the pieces typed are these tokens. Numbers may be run together, but not split.
fn spells(typed: &[String], tokens: &[String]) -> bool {
    let mut tokens = tokens.iter();
    let is_next = |piece: &String| {
        let mut rest = piece.as_str();
        while let Some(after) = tokens.next().and_then(|token| rest.strip_prefix(token)) {
            rest = after;
            if rest.is_empty() {
                break;
            }
        }
        rest.is_empty()
    };
    typed.iter().all(is_next) && tokens.next().is_none()
}

/// Slots as they are typed: `_ 12 _ 7`.
pub(super) fn written_slots(slots: &[Option<u32>]) -> String {
    let written = |slot: &Option<u32>| slot.map_or("_".into(), |target| target.to_string());
    joined(slots.iter().map(written), " ")
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rpn(tokens) => f.write_str(&tokens.join(" ")),
            Self::Number(number) => number.fmt(f),
            Self::YesOrNo(yes) => f.write_str(if *yes { "yes" } else { "no" }),
            Self::Board { slots, score } => write!(f, "{}, score {score}", written_slots(slots)),
        }
    }
}
