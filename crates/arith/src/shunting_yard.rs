//! Dijkstra's shunting-yard: infix tokens to Reverse Polish Notation.

use crate::token::{Symbol, Token};

/// The yard between two tokens.
#[derive(Default)]
pub(crate) struct Yard<'a> {
    pub stack: Vec<&'a Token>,
    pub output: Vec<&'a Token>,
}

impl<'a> Yard<'a> {
    /// Takes the next token of a well-formed line.
    pub fn take(&mut self, token: &'a Token) {
        match token.symbol {
            Symbol::Number(_) => self.output.push(token),
            Symbol::Open => self.stack.push(token),
            Symbol::Operator(next) => {
                self.pop_while(|top| matches!(top, Symbol::Operator(top) if top.goes_before(next)));
                self.stack.push(token);
            }
            Symbol::Close => {
                self.pop_while(|top| *top != Symbol::Open);
                self.stack.pop();
            }
        }
    }

    /// Empties the stack at the end of the line.
    pub fn finish(&mut self) {
        self.pop_while(|_| true);
    }

    fn pop_while(&mut self, leaves: impl Fn(&Symbol) -> bool) {
        while let Some(top) = self.stack.pop_if(|top| leaves(&top.symbol)) {
            self.output.push(top);
        }
    }
}

pub(crate) fn to_postfix(infix: &[Token]) -> Vec<&Token> {
    let mut yard = Yard::default();
    infix.iter().for_each(|token| yard.take(token));
    yard.finish();
    yard.output
}
