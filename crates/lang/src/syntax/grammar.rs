//! The grammar that the three languages share, and short ways to build the tree.

use super::lexer::hole_tokens;
use super::parser::{Context, Parsed, Parser};
use super::token::{Kind, Piece};
use super::tree::{
    Binary, Block, Collection, Conversion, Exit, Expr, ExprKind, Function, Header, Literal,
    Logical, Loop, Parameter, Statement, StatementKind, Subject, Unary,
};
use crate::types::{Name, Type};
use crate::{Language, NodeId, Position};

pub type Rule = fn(&mut Parser) -> Parsed<Expr>;

#[derive(Clone, Copy)]
pub enum Infix {
    Strict(Binary),
    Lazy(Logical),
}

/// An operator as it was found: its meaning, precedence and length in tokens, and the right
/// spelling if it was written wrongly.
pub struct Found {
    pub infix: Infix,
    pub level: u8,
    pub length: usize,
    pub slip_for: Option<&'static str>,
}

impl Found {
    pub fn strict(operator: Binary, level: u8) -> Self {
        Self {
            infix: Infix::Strict(operator),
            level,
            length: 1,
            slip_for: None,
        }
    }

    pub fn lazy(operator: Logical, level: u8) -> Self {
        Self {
            infix: Infix::Lazy(operator),
            level,
            length: 1,
            slip_for: None,
        }
    }

    pub fn slip_for(self, meant: &'static str) -> Self {
        Self {
            slip_for: Some(meant),
            ..self
        }
    }

    pub fn long(self, length: usize) -> Self {
        Self { length, ..self }
    }
}

impl Parser {
    /// The comparison or shift that comes next, with every language's spellings allowed.
    pub fn angle_operator(&self, equality: u8, order: u8, shift: u8) -> Option<Found> {
        use Binary::*;
        let basic = self.language == Language::VisualBasic;
        let (equal, unequal) = if basic { ("=", "<>") } else { ("==", "!=") };
        let (token, next) = (self.token(), self.ahead(1));
        let (operator, level, length, right) = match (&*token.text, &*next.text) {
            (">", ">") if token.touches(next) => {
                return Some(Found::strict(ShiftRight, shift).long(2));
            }
            ("<<", _) => return Some(Found::strict(ShiftLeft, shift)),
            ("<", "=") => (LessOrEqual, order, 2, "<="),
            (">", "=") => (GreaterOrEqual, order, 2, ">="),
            ("!", "=") => (NotEqual, equality, 2, unequal),
            ("=", "=") => (Equal, equality, 2, equal),
            ("=", "!") if self.context.condition && token.touches(next) => {
                (NotEqual, equality, 2, unequal)
            }
            ("<", _) => (Less, order, 1, "<"),
            (">", _) => (Greater, order, 1, ">"),
            ("<=" | "=<", _) => (LessOrEqual, order, 1, "<="),
            (">=", _) => (GreaterOrEqual, order, 1, ">="),
            ("=>", _) if self.context.condition => (GreaterOrEqual, order, 1, ">="),
            ("==" | "===", _) => (Equal, equality, 1, equal),
            ("=", _) if basic || self.context.condition => (Equal, equality, 1, equal),
            ("!=" | "<>" | "!==", _) => (NotEqual, equality, 1, unequal),
            _ => return None,
        };
        let found = Found::strict(operator, level).long(length);
        Some(if length == 1 && token.is(right) {
            found
        } else {
            found.slip_for(right)
        })
    }

    pub fn take_operator(&mut self, found: &Found) -> Position {
        let at = self.at();
        match found.slip_for {
            Some(meant) => self.read_as(found.length, meant),
            None => self.skip(found.length),
        }
        at
    }

    pub fn infix(&mut self, at: Position, infix: Infix, left: Expr, right: Expr) -> Parsed<Expr> {
        let (left, right) = (Box::new(left), Box::new(right));
        self.node(
            at,
            match infix {
                Infix::Strict(operator) => ExprKind::Binary(operator, left, right),
                Infix::Lazy(operator) => ExprKind::Logical(operator, left, right),
            },
        )
    }

    /// The operator of `+=` or the like, if that comes next.
    pub fn compound_operator(&self) -> Option<Binary> {
        let basic = self.language == Language::VisualBasic;
        Some(match &*self.token().text {
            _ if self.line_ended() => return None,
            "+=" => Binary::Add,
            "-=" => Binary::Subtract,
            "*=" => Binary::Multiply,
            "/=" => Binary::Divide,
            "//=" | "\\=" => Binary::WholeDivide,
            "%=" => Binary::Remainder,
            "**=" => Binary::Power,
            "^=" if basic => Binary::Power,
            "&=" if basic => Binary::Join,
            "^=" => Binary::BitXor,
            "&=" => Binary::BitAnd,
            "|=" => Binary::BitOr,
            "<<=" => Binary::ShiftLeft,
            ">>=" => Binary::ShiftRight,
            _ => return None,
        })
    }

    /// Whether `+ =` or `- =` comes next, which no expression can go on with.
    pub fn sees_split_compound(&self) -> bool {
        self.sees_any(&["+", "-"]) && self.sees_at(1, "=")
    }

    /// Takes the operator of a compound assignment, spaces and all.
    pub fn take_compound(&mut self) -> Option<Binary> {
        if self.sees_split_compound() {
            let (operator, meant) = if self.sees("+") {
                (Binary::Add, "+=")
            } else {
                (Binary::Subtract, "-=")
            };
            self.read_as(2, meant);
            return Some(operator);
        }
        let operator = self.compound_operator()?;
        self.bump();
        Some(operator)
    }

    /// Whether `++` or `--` ends the line, in a language that has neither.
    pub fn sees_foreign_step(&self) -> bool {
        let ends = self.ahead(2).starts_line || self.ahead(2).is(";");
        self.sees_any(&["+", "-"]) && self.sees_at(1, &self.token().text) && ends
    }

    /// Reads the rest of `x += 1` or a foreign `x++`, if that is what follows `target`.
    pub fn update(&mut self, target: &Expr, value: Rule) -> Parsed<Option<Expr>> {
        let (operator, value) = if self.sees_foreign_step() {
            let (operator, meant) = if self.sees("+") {
                (Binary::Add, "+= 1")
            } else {
                (Binary::Subtract, "-= 1")
            };
            self.notes
                .misspelt(self.at(), &self.token().text.repeat(2), meant);
            self.skip(2);
            (operator, self.literal(target.at, Literal::Int(1)))
        } else if let Some(operator) = self.take_compound() {
            (operator, value(self)?)
        } else {
            return Ok(None);
        };
        self.assign(target.clone(), Some(operator), value).map(Some)
    }

    /// Reads what stands between the bracket that comes next and its closer.
    pub fn enclosed<T>(
        &mut self,
        closer: &str,
        read: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        let closed = self.token().closed_after.is_some();
        let context = Context {
            bracketed: closed,
            condition: false,
        };
        self.bump();
        let inside = self.within(context, |p| p.nested(read))?;
        if closed {
            self.within(context, |p| p.expect(closer))?;
        } else {
            self.missing(closer);
        }
        Ok(inside)
    }

    /// As [`enclosed`](Self::enclosed), for brackets that only group, and so stay in a condition.
    pub fn grouped<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let condition = self.context.condition;
        self.enclosed(")", |p| {
            p.context.condition = condition;
            read(p)
        })
    }

    /// Reads items with commas between, up to but not past `closer`.
    pub fn separated<T>(
        &mut self,
        closer: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.sees(closer) && !self.line_ended() && !self.sees(";") {
            items.push(item(self)?);
            if !self.eat_on_line(",") {
                break;
            }
        }
        Ok(items)
    }

    pub fn list<T>(
        &mut self,
        closer: &str,
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.enclosed(closer, |p| p.separated(closer, item))
    }

    /// Reads arguments or indices. Without their closer they are read by `tight`, which stops at a
    /// comparison, so that `row[pos == "X"` is closed after `pos`.
    pub fn arguments(&mut self, closer: &str, item: Rule, tight: Rule) -> Parsed<Vec<Expr>> {
        let cut_short = self.token().closed_after.is_none() && self.context.condition;
        self.list(closer, if cut_short { tight } else { item })
    }

    pub fn condition(&mut self, read: Rule) -> Parsed<Expr> {
        self.within(
            Context {
                condition: true,
                ..self.context
            },
            read,
        )
    }

    /// Reads the literal or interpolated string that comes next, if one does.
    pub fn literal_token(&mut self, expression: Rule) -> Parsed<Option<Expr>> {
        let at = self.at();
        let expr = match self.token().kind.clone() {
            Kind::Literal(literal) => self.literal(at, (*literal).clone()),
            Kind::Template(pieces) => self.nested(|p| p.template(at, &pieces, expression))?,
            _ => return Ok(None),
        };
        self.bump();
        Ok(Some(expr))
    }

    fn template(&mut self, at: Position, pieces: &[Piece], expression: Rule) -> Parsed<Expr> {
        let mut parts = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) if text.is_empty() => {}
                Piece::Text(text) => parts.push(self.text(at, text)),
                Piece::Hole { at, code, format } => {
                    // Python's `{total=}` shows the code and then its value.
                    let echoed = code.trim_end().strip_suffix('=');
                    if echoed.is_some() {
                        parts.push(self.text(*at, code));
                    }
                    let format = if echoed.is_some() && format.is_empty() {
                        "!r"
                    } else {
                        format
                    };
                    let value = self.hole(*at, echoed.unwrap_or(code), expression)?;
                    let format = self.format(*at, format, expression)?;
                    parts.push(
                        self.node(*at, ExprKind::Formatted(Box::new(value), Box::new(format)))?,
                    );
                }
            }
        }
        self.node(at, ExprKind::Template(parts))
    }

    /// A format may hold values of its own, as `:>{width}` does.
    fn format(&mut self, at: Position, format: &str, expression: Rule) -> Parsed<Expr> {
        if !format.contains('{') {
            return Ok(self.text(at, format));
        }
        let piece = |(index, part): (usize, &str)| match index % 2 {
            0 => Piece::Text(part.to_owned()),
            _ => Piece::Hole {
                at,
                code: part.to_owned(),
                format: String::new(),
            },
        };
        let pieces: Vec<Piece> = format.split(['{', '}']).enumerate().map(piece).collect();
        self.template(at, &pieces, expression)
    }

    fn hole(&mut self, at: Position, code: &str, expression: Rule) -> Parsed<Expr> {
        let mut tokens = hole_tokens(self.language, code, at, &mut self.notes);
        if let [end] = &mut tokens[..] {
            end.at = at;
        }
        let outer = (
            std::mem::replace(&mut self.tokens, tokens),
            std::mem::take(&mut self.next),
        );
        let value = self.within(
            Context {
                bracketed: true,
                condition: false,
            },
            |p| {
                let value = expression(p)?;
                if p.done() {
                    Ok(value)
                } else {
                    Err(p.expected("`}`"))
                }
            },
        );
        (self.tokens, self.next) = outer;
        value
    }

    pub fn literal(&mut self, at: Position, literal: Literal) -> Expr {
        self.leaf(at, ExprKind::Literal(literal))
    }

    pub fn text(&mut self, at: Position, text: &str) -> Expr {
        self.literal(at, Literal::Text(text.to_owned()))
    }

    pub fn truth(&mut self, at: Position) -> Expr {
        self.literal(at, Literal::Boolean(true))
    }

    pub fn unary(&mut self, at: Position, operator: Unary, operand: Expr) -> Parsed<Expr> {
        match (operator, &operand.kind) {
            (Unary::Negate, ExprKind::Literal(Literal::Long(0x8000_0000))) => {
                Ok(self.literal(at, Literal::Int(i32::MIN.into())))
            }
            _ => self.node(at, ExprKind::Unary(operator, Box::new(operand))),
        }
    }

    pub fn binary(&mut self, operator: Binary, left: Expr, right: Expr) -> Parsed<Expr> {
        self.infix(right.at, Infix::Strict(operator), left, right)
    }

    pub fn logical(&mut self, operator: Logical, left: Expr, right: Expr) -> Parsed<Expr> {
        self.infix(left.at, Infix::Lazy(operator), left, right)
    }

    /// Joins tests with `and` or `or`. No tests at all are true.
    pub fn join_tests(
        &mut self,
        at: Position,
        operator: Logical,
        tests: Vec<Expr>,
    ) -> Parsed<Expr> {
        let mut tests = tests.into_iter();
        let first = tests.next().unwrap_or_else(|| self.truth(at));
        tests.try_fold(first, |all, test| self.logical(operator, all, test))
    }

    pub fn conditional(&mut self, test: Expr, yes: Expr, no: Expr) -> Parsed<Expr> {
        self.node(test.at, ExprKind::Conditional(Box::new([test, yes, no])))
    }

    pub fn assign(&mut self, target: Expr, operator: Option<Binary>, value: Expr) -> Parsed<Expr> {
        self.node(
            target.at,
            ExprKind::Assign(Box::new(target), operator, Box::new(value)),
        )
    }

    /// A test that is always true, and on the way gives `target` a value.
    pub fn binding(&mut self, target: Expr, value: Expr) -> Parsed<Expr> {
        let at = target.at;
        let steps = vec![self.assign(target, None, value)?, self.truth(at)];
        self.node(at, ExprKind::Sequence(steps))
    }

    pub fn member(&mut self, at: Position, owner: Expr, name: impl Into<Name>) -> Parsed<Expr> {
        self.node(at, ExprKind::Member(Box::new(owner), name.into()))
    }

    pub fn call(&mut self, callee: Expr, arguments: Vec<Expr>) -> Parsed<Expr> {
        self.node(callee.at, ExprKind::Call(Box::new(callee), arguments))
    }

    pub fn call_builtin(
        &mut self,
        at: Position,
        name: &'static str,
        arguments: Vec<Expr>,
    ) -> Parsed<Expr> {
        let callee = self.leaf(at, ExprKind::Builtin(name));
        self.call(callee, arguments)
    }

    pub fn index(&mut self, array: Expr, indices: Vec<Expr>) -> Parsed<Expr> {
        if indices.is_empty() {
            return Err(self.expected("an index"));
        }
        self.node(array.at, ExprKind::Index(Box::new(array), indices))
    }

    pub fn collection(&mut self, at: Position, kind: Collection, items: Vec<Expr>) -> Parsed<Expr> {
        self.node(at, ExprKind::Collection(kind, items))
    }

    pub fn convert(&mut self, ty: Type, conversion: Conversion, value: Expr) -> Parsed<Expr> {
        self.node(value.at, ExprKind::Convert(ty, conversion, Box::new(value)))
    }

    /// `value as T` or `TryCast`: the value if it has the type, and otherwise null.
    pub fn try_cast(&mut self, value: Expr, ty: Type) -> Parsed<Expr> {
        let at = value.at;
        self.with(value, |p, subject| {
            let (tested, kept, null) = (
                p.mention(subject),
                p.mention(subject),
                p.literal(at, Literal::Null),
            );
            let test = p.node(at, ExprKind::Is(Box::new(tested), ty))?;
            p.conditional(test, kept, null)
        })
    }

    pub fn labelled(&mut self, value: Rule) -> Parsed<Expr> {
        let (at, name) = (self.at(), self.word()?);
        self.bump();
        let value = value(self)?;
        self.node(at, ExprKind::Labelled(name, Box::new(value)))
    }

    pub fn subject(&mut self, value: Expr) -> Box<Subject> {
        Box::new(Subject {
            id: self.id(),
            value,
        })
    }

    /// A mention of a subject, placed at the next token.
    pub fn mention(&mut self, subject: NodeId) -> Expr {
        self.leaf(self.at(), ExprKind::Subject(subject))
    }

    /// Works out `value` once, for an expression that `read` builds round it.
    pub fn with(
        &mut self,
        value: Expr,
        read: impl FnOnce(&mut Self, NodeId) -> Parsed<Expr>,
    ) -> Parsed<Expr> {
        let subject = self.subject(value);
        let body = read(self, subject.id)?;
        self.node(subject.value.at, ExprKind::With(subject, Box::new(body)))
    }

    /// Gives a new object after taking the steps that `read` reads, which fill it in.
    pub fn initialised(
        &mut self,
        object: Expr,
        step: fn(&mut Self, Expr) -> Parsed<Expr>,
    ) -> Parsed<Expr> {
        let at = object.at;
        self.with(object, |p, object| {
            let mut steps = p.list("}", |p| {
                let object = p.mention(object);
                step(p, object)
            })?;
            steps.push(p.mention(object));
            p.node(at, ExprKind::Sequence(steps))
        })
    }

    /// One item of a collection initialiser, as a call of `Add`.
    pub fn added_item(&mut self, collection: Expr, item: Rule) -> Parsed<Expr> {
        let add = self.member(self.at(), collection, "Add")?;
        let arguments = if self.sees("{") {
            self.list("}", item)?
        } else {
            vec![item(self)?]
        };
        self.call(add, arguments)
    }

    pub fn lambda(
        &mut self,
        at: Position,
        parameters: Vec<Parameter>,
        body: Block,
    ) -> Parsed<Expr> {
        let function = Function {
            at,
            name: "lambda".into(),
            parameters,
            body,
            ..Function::default()
        };
        self.node(at, ExprKind::Lambda(Box::new(function)))
    }

    pub fn repeat(&mut self, exit: Exit, header: Header, body: Block) -> StatementKind {
        StatementKind::Loop(Box::new(Loop {
            id: self.id(),
            exit,
            header,
            body,
            otherwise: Vec::new(),
        }))
    }

    /// `this.name = name`, as a record's constructor does for each parameter.
    pub fn keep_parameter(&mut self, owner: Expr, name: &Name) -> Parsed<Statement> {
        let at = owner.at;
        let field = self.member(at, owner, name.clone())?;
        let value = self.leaf(at, ExprKind::Name(name.clone()));
        Ok(self.assign(field, None, value)?.into())
    }

    /// Turns `x == 1`, standing alone as a statement, into the assignment that was meant.
    pub fn as_statement(&mut self, expr: Expr) -> Parsed<Expr> {
        match expr.kind {
            ExprKind::Binary(Binary::Equal, target, value) if target.is_place() => {
                self.notes.misspelt(expr.at, "==", "=");
                self.assign(*target, None, *value)
            }
            _ => Ok(expr),
        }
    }
}

impl From<Expr> for Statement {
    fn from(expr: Expr) -> Self {
        // A call or operator is placed at its name or sign, but a statement where it starts.
        let mut first = &expr;
        while let ExprKind::Call(inner, _)
        | ExprKind::Member(inner, _)
        | ExprKind::Assign(inner, ..) = &first.kind
        {
            first = inner;
        }
        let at = first.at;
        StatementKind::Expression(expr).at(at)
    }
}

/// The body of a subroutine that is one expression.
pub fn returning(value: Expr) -> Block {
    let at = value.at;
    vec![StatementKind::Return(Some(value)).at(at)]
}
