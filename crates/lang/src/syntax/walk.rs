//! Visiting the parts of the tree.

use super::tree::{Arm, Expr, ExprKind, Header, Statement, StatementKind};
use crate::NodeId;

#[derive(Clone, Copy)]
pub enum Part<'a> {
    Expr(&'a Expr),
    Statement(&'a Statement),
}

fn exprs<'a>(items: impl IntoIterator<Item = &'a Expr>) -> impl Iterator<Item = Part<'a>> {
    items.into_iter().map(Part::Expr)
}

fn block(statements: &[Statement]) -> impl Iterator<Item = Part<'_>> {
    statements.iter().map(Part::Statement)
}

fn arms(arms: &[Arm]) -> impl Iterator<Item = Part<'_>> {
    arms.iter()
        .flat_map(|arm| exprs(&arm.test).chain(block(&arm.body)))
}

impl<'a> Part<'a> {
    /// This part and all inside it, in the order of running. Subroutines are not entered.
    pub fn walk(self) -> impl Iterator<Item = Part<'a>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            let start = pending.len();
            match part {
                Part::Expr(expr) => expr.kind.add_parts(&mut pending),
                Part::Statement(statement) => statement.kind.add_parts(&mut pending),
            }
            pending[start..].reverse();
            Some(part)
        })
    }

    pub fn expressions(self) -> impl Iterator<Item = &'a Expr> {
        self.walk().filter_map(|part| match part {
            Part::Expr(expr) => Some(expr),
            Part::Statement(_) => None,
        })
    }
}

impl ExprKind {
    pub fn add_parts<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        use ExprKind::*;
        match self {
            Literal(_) | Name(_) | Fresh(..) | Builtin(_) | This | Base | Subject(_)
            | Lambda(_) | Default(_) | Type(_) | Throw(None) => {}
            Template(items)
            | Sequence(items)
            | Slice(items)
            | Collection(_, items)
            | New(_, items)
            | NewArray(_, items) => parts.extend(exprs(items)),
            Member(one, _)
            | Labelled(_, one)
            | Reference(one)
            | Spread(one)
            | Uncalled(one)
            | Unary(_, one)
            | Postfix(one, _)
            | Convert(_, _, one)
            | Is(one, _)
            | Yield(one)
            | Throw(Some(one)) => parts.push(Part::Expr(one)),
            Formatted(first, second)
            | Binary(_, first, second)
            | Logical(_, first, second)
            | Assign(second, _, first) => parts.extend(exprs([&**first, second])),
            With(subject, body) => parts.extend(exprs([&subject.value, body])),
            Index(first, rest) | Call(first, rest) => {
                parts.extend(exprs([&**first]).chain(exprs(rest)));
            }
            Conditional(three) => parts.extend(exprs(&**three)),
            Comprehension(_, body) => parts.extend(block(body)),
        }
    }
}

impl StatementKind {
    fn add_parts<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        use StatementKind::*;
        match self {
            Break(_)
            | Continue(_)
            | Label(_)
            | Goto(_)
            | Function(_)
            | Class(_)
            | Outer(..)
            | Import { .. } => {}
            Expression(expr) | Delete(expr) => parts.push(Part::Expr(expr)),
            Declare(declaration) => parts.extend(exprs(&declaration.value)),
            Return(value) => parts.extend(exprs(value)),
            Group(body) | Scope(body) | Unreadable(_, _, body) => parts.extend(block(body)),
            If(all) => parts.extend(arms(all)),
            Switch(subject, all) => parts.extend(exprs([&subject.value]).chain(arms(all))),
            With(subject, body) => parts.extend(exprs([&subject.value]).chain(block(body))),
            Loop(whole) => {
                whole.header.add_parts(parts);
                parts.extend(block(&whole.body).chain(block(&whole.otherwise)));
            }
            Try(whole) => {
                parts.extend(block(&whole.body));
                for handler in &whole.handlers {
                    parts.extend(exprs(&handler.guard).chain(block(&handler.body)));
                }
                parts.extend(block(&whole.otherwise).chain(block(&whole.finally)));
            }
        }
    }
}

impl Header {
    pub fn add_parts<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        match self {
            Self::While(test) | Self::DoWhile(test) => parts.push(Part::Expr(test)),
            Self::For { start, test, step } => {
                parts.extend(block(start).chain(exprs([test])).chain(block(step)));
            }
            Self::Count {
                counter,
                from,
                to,
                step,
            } => {
                parts.extend(exprs([counter, from, to]).chain(exprs(step.as_deref())));
            }
            Self::Each { target, items } => parts.extend(exprs([target, items])),
        }
    }
}

impl Expr {
    /// The id of this expression in its role as a whole condition. The parser leaves it free.
    pub fn condition_id(&self) -> NodeId {
        NodeId(self.id.0 + 1)
    }

    pub fn name(&self) -> Option<&crate::types::Name> {
        match &self.kind {
            ExprKind::Name(name) => Some(name),
            _ => None,
        }
    }

    /// Whether it has a form that can be assigned to. `a(1)` may be an element.
    pub fn is_place(&self) -> bool {
        use ExprKind::*;
        matches!(
            self.kind,
            Name(_) | Fresh(..) | Member(..) | Index(..) | Call(..)
        )
    }
}
