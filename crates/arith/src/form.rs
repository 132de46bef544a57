//! Checks a line's form: numbers and operators alternate, and brackets pair up.

use crate::token::{Symbol, Token, Tokens};
use crate::{Error, ErrorKind, Grammar, Operator, Span};

pub(crate) const MAX_DEPTH: usize = 100;
pub(crate) const MAX_LOOSE_LENGTH: usize = 1_000;
/// The exam's program scores lines of any length, so its grammar gets far more room.
const MAX_STRICT_LENGTH: usize = 1_000_000;

/// The tokens of a well-formed line, or its leftmost fault.
pub(crate) fn checked_tokens(line: &str, grammar: Grammar) -> Result<Vec<Token>, Error> {
    let limit = if grammar.loose {
        MAX_LOOSE_LENGTH
    } else {
        MAX_STRICT_LENGTH
    };
    if line.chars().nth(limit).is_some() {
        return Err(ErrorKind::TooLong(limit).at(Span::character(limit)));
    }

    let mut tokens = Vec::new();
    let mut open_brackets = Vec::new();
    let mut number_is_due = true;
    for token in Tokens::new(line, grammar) {
        let token = token?;
        let fault = match (&token.symbol, number_is_due) {
            (Symbol::Number(_) | Symbol::Open, false) => Some(ErrorKind::MissingOperator),
            (Symbol::Operator(Operator::Subtract), true) => Some(ErrorKind::LeadingMinus),
            (Symbol::Operator(_) | Symbol::Close, true) => Some(ErrorKind::MissingNumber),
            (Symbol::Open, true) => {
                open_brackets.push(token.span);
                (open_brackets.len() > MAX_DEPTH).then_some(ErrorKind::TooDeep)
            }
            (Symbol::Close, false) => match open_brackets.pop() {
                Some(_) => None,
                None => Some(ErrorKind::UnopenedBracket),
            },
            (Symbol::Number(_), true) | (Symbol::Operator(_), false) => None,
        };
        if let Some(fault) = fault {
            return Err(fault.at(token.span));
        }
        number_is_due = matches!(token.symbol, Symbol::Operator(_) | Symbol::Open);
        tokens.push(token);
    }

    match (tokens.last(), open_brackets.last()) {
        (None, _) => Err(ErrorKind::Empty.at(Span::character(0))),
        (Some(last), _) if number_is_due => {
            Err(ErrorKind::MissingNumber.at(Span::character(last.span.end)))
        }
        (_, Some(&open)) => Err(ErrorKind::UnclosedBracket.at(open)),
        _ => Ok(tokens),
    }
}
