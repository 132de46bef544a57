//! Evaluates Reverse Polish Notation on a stack.

use crate::token::{Symbol, Token};
use crate::{Arithmetic, Error, Value};

/// Evaluates well-formed RPN, showing `observe` each token and the stack that it leaves.
pub(crate) fn evaluate(
    postfix: &[&Token],
    arithmetic: Arithmetic,
    mut observe: impl FnMut(&Token, &[Value]),
) -> Result<Value, Error> {
    let mut stack = Vec::new();
    for token in postfix {
        let value = match &token.symbol {
            Symbol::Number(digits) => Value::from_digits(digits, arithmetic),
            Symbol::Operator(operator) => {
                let right = pop(&mut stack);
                pop(&mut stack).apply(*operator, &right)
            }
            Symbol::Open | Symbol::Close => unreachable!("RPN has no brackets"),
        };
        stack.push(value.map_err(|kind| kind.at(token.span))?);
        observe(token, &stack);
    }
    Ok(pop(&mut stack))
}

fn pop(stack: &mut Vec<Value>) -> Value {
    stack.pop().expect("a checked line has enough numbers")
}
