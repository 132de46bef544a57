//! The classes and subroutines of C# and VB.NET, which exist before the program starts.

use std::collections::HashMap;
use std::rc::Rc;

use super::Compiler;
use super::lookup::Referent;
use super::scope::{Binding, Origin};
use super::setting::statements;
use crate::Error;
use crate::machine::code::{self, Op, Shape, Slot};
use crate::runtime::{Callable, Class, Enumerator, Table, Value, Wrapper};
use crate::syntax::tree::{
    self, CONSTRUCTOR, ClassKind, Declaration, Expr, ExprKind, Function, Literal, MemberKind,
    Passing, Statement, StatementKind, Unary,
};
use crate::syntax::walk::Part;
use crate::types::{Name, Type};

/// How many classes a program may have, and how many members each.
const CLASS_LIMIT: usize = 200;
const MEMBER_LIMIT: usize = 500;

struct Info<'a> {
    tree: &'a tree::Class,
    outer: Option<usize>,
    base: Option<usize>,
    members: Vec<(Name, Referent)>,
    built: Option<Rc<Class>>,
}

/// A body to be compiled once every name is known.
pub struct Pending<'a> {
    pub index: usize,
    /// `None` for the constructor of a class that declares none.
    pub function: Option<&'a Function>,
    pub class: Option<usize>,
    pub has_this: bool,
}

#[derive(Default)]
pub struct Declared<'a> {
    classes: Vec<Info<'a>>,
    /// The class whose code is being compiled.
    pub current: Option<usize>,
    /// The name of the Python class whose code is being compiled.
    pub python_class: Option<Name>,
    pending: Vec<Pending<'a>>,
    shared_fields: Vec<(usize, &'a Declaration, Slot, Type)>,
    subroutines: Vec<(Name, Value)>,
    /// Every spelling of the program's members, by name in lower case.
    spellings: HashMap<String, Vec<Name>>,
    /// Which arguments each VB.NET subroutine takes `ByRef`, by name in lower case.
    pub by_reference: HashMap<String, Vec<usize>>,
    /// Prefixes such as `math.`, whose names may be used without them.
    pub imported: Vec<String>,
    pub imports_unknown: bool,
}

fn same(a: &str, b: &str, exact: bool) -> bool {
    if exact {
        a == b
    } else {
        a.eq_ignore_ascii_case(b)
    }
}

impl<'a> Declared<'a> {
    pub fn into_parts(self) -> (Vec<Rc<Class>>, Vec<(Name, Value)>) {
        (
            self.classes
                .into_iter()
                .filter_map(|info| info.built)
                .collect(),
            self.subroutines,
        )
    }

    pub fn class(&self, name: &str, exact: bool) -> Option<usize> {
        self.classes
            .iter()
            .position(|info| same(&info.tree.name, name, exact))
    }

    pub fn name_of(&self, class: usize) -> Name {
        self.classes[class].tree.name.clone()
    }

    pub fn tree_of(&self, class: usize) -> &'a tree::Class {
        self.classes[class].tree
    }

    pub fn has_base(&self, class: usize) -> bool {
        self.classes[class].base.is_some()
    }

    pub fn has_subroutine(&self, name: &str) -> bool {
        self.subroutines
            .iter()
            .any(|(own, _)| own.eq_ignore_ascii_case(name))
    }

    /// A member of a class or of its bases.
    pub fn member(&self, class: usize, name: &str, exact: bool) -> Option<(Name, Referent)> {
        let lineage = std::iter::successors(Some(class), |&class| self.classes[class].base);
        lineage
            .flat_map(|class| &self.classes[class].members)
            .find(|(own, _)| same(own, name, exact))
            .cloned()
    }

    /// A member of the current class, or of one that encloses it.
    pub fn nearby_member(&self, name: &str, exact: bool) -> Option<(Name, Referent)> {
        std::iter::successors(self.current, |&class| self.classes[class].outer)
            .find_map(|class| self.member(class, name, exact))
    }

    /// A class, or a member of a module.
    pub fn anywhere(&self, name: &str, exact: bool) -> Option<(Name, Referent)> {
        let mut modules = (0..self.classes.len())
            .filter(|&class| self.classes[class].tree.kind == ClassKind::Module);
        let member = modules.find_map(|module| self.member(module, name, exact));
        member.or_else(|| {
            self.class(name, exact)
                .map(|class| (self.name_of(class), Referent::Class(class)))
        })
    }

    pub fn member_spelling(&self, name: &Name) -> Option<Name> {
        let spellings = self.spellings.get(&name.to_lowercase())?;
        spellings
            .iter()
            .find(|own| *own == name)
            .or(spellings.first())
            .cloned()
    }

    pub fn note_spelling(&mut self, name: &Name, any_case: bool) {
        let spellings = self.spellings.entry(name.to_lowercase()).or_default();
        if spellings.is_empty() || !any_case && !spellings.contains(name) {
            spellings.push(name.clone());
        }
    }
}

fn member_name(kind: &MemberKind) -> Option<&Name> {
    match kind {
        MemberKind::Field(Declaration { name, .. })
        | MemberKind::Method(Function { name, .. })
        | MemberKind::Property { name, .. } => Some(name),
        MemberKind::Other(_) => None,
    }
}

/// Adds a function to whatever else has its name.
fn overload(existing: Option<&Value>, index: usize) -> Value {
    let mut functions = match existing {
        Some(Value::Callable(callable)) => match &**callable {
            Callable::Function(first, _) => vec![*first],
            Callable::Overloads(all) => all.clone(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    };
    functions.push(index);
    if functions.len() == 1 {
        Callable::Function(index, None)
    } else {
        Callable::Overloads(functions)
    }
    .into()
}

impl<'a> Compiler<'a> {
    /// Learns how the program spells the members of its classes and tuples, and Python's attributes.
    pub(super) fn note_member_names(&mut self, body: &[Statement]) {
        for part in body
            .iter()
            .flat_map(|statement| Part::Statement(statement).walk())
        {
            match part {
                Part::Statement(Statement {
                    kind: StatementKind::Function(function),
                    ..
                }) => self.note_function_names(function),
                Part::Statement(Statement {
                    kind: StatementKind::Declare(variable),
                    ..
                }) => self.note_tuple_names(&variable.ty),
                Part::Statement(Statement {
                    kind: StatementKind::Class(class),
                    ..
                }) => {
                    for member in &class.members {
                        member_name(&member.kind).into_iter().for_each(|name| {
                            self.declared
                                .note_spelling(name, self.language == crate::Language::VisualBasic)
                        });
                        match &member.kind {
                            MemberKind::Method(method) => self.note_function_names(method),
                            MemberKind::Field(field) => self.note_tuple_names(&field.ty),
                            MemberKind::Other(inner) => {
                                self.note_member_names(std::slice::from_ref(inner))
                            }
                            MemberKind::Property { .. } => {}
                        }
                    }
                }
                Part::Expr(Expr {
                    kind: ExprKind::Assign(target, ..),
                    ..
                }) if let (true, ExprKind::Member(_, name)) = (self.python(), &target.kind) => {
                    self.declared.note_spelling(name, false);
                }
                Part::Expr(Expr {
                    kind: ExprKind::Labelled(name, _),
                    ..
                }) if !self.python() => self.declared.note_spelling(name, self.basic()),
                Part::Expr(Expr {
                    kind: ExprKind::New(ty, _),
                    ..
                }) => self.note_tuple_names(ty),
                _ => {}
            }
        }
    }

    fn note_function_names(&mut self, function: &Function) {
        function
            .parameters
            .iter()
            .map(|parameter| &parameter.ty)
            .chain([&function.returns])
            .for_each(|ty| self.note_tuple_names(ty));
        self.note_member_names(&function.body);
    }

    fn note_tuple_names(&mut self, ty: &Type) {
        match ty {
            Type::Tuple(items) => items
                .iter()
                .filter_map(|(name, _)| name.as_ref())
                .for_each(|name| self.declared.note_spelling(name, false)),
            Type::Array(inner, _) | Type::Nullable(inner) => self.note_tuple_names(inner),
            Type::Named(named) => named
                .arguments
                .iter()
                .for_each(|argument| self.note_tuple_names(argument)),
            _ => {}
        }
    }

    /// Declares every class, and every subroutine that stands outside one.
    pub(super) fn declare_program(&mut self, tree: &'a [Statement]) {
        for statement in statements(tree) {
            match &statement.kind {
                StatementKind::Class(class) => self.collect_class(class, None),
                StatementKind::Import { path, name } => self.import(path, name),
                _ => {}
            }
        }
        // A class is built after its base, so a circle of bases is never built at all.
        for _ in 0..self.declared.classes.len() {
            (0..self.declared.classes.len()).for_each(|class| self.build_class(class));
        }
        for statement in statements(tree) {
            if let StatementKind::Function(function) = &statement.kind {
                let existing = match self.scopes[0]
                    .live(&function.name, !self.basic())
                    .map(|entry| &entry.binding)
                {
                    Some(Binding::Constant(value)) => Some(value.clone()),
                    _ => None,
                };
                let value = overload(
                    existing.as_ref(),
                    self.postpone(Some(function), None, false),
                );
                self.declared
                    .subroutines
                    .insert(0, (function.name.clone(), value.clone()));
                self.scopes[0].bind(&function.name, Binding::Constant(value), Type::Object);
            }
        }
    }

    fn collect_class(&mut self, tree: &'a tree::Class, outer: Option<usize>) {
        let index = self.declared.classes.len();
        if index >= CLASS_LIMIT || tree.members.len() > MEMBER_LIMIT {
            let what = format!(
                "a program with more than {CLASS_LIMIT} classes, or {MEMBER_LIMIT} members in one,"
            );
            return self.problem(Error::unsupported(self.at, what));
        }
        self.declared.classes.push(Info {
            tree,
            outer,
            base: None,
            members: Vec::new(),
            built: None,
        });
        for member in &tree.members {
            match &member.kind {
                MemberKind::Other(Statement {
                    kind: StatementKind::Class(inner),
                    ..
                }) => self.collect_class(inner, Some(index)),
                MemberKind::Other(unreadable) => self.statement(unreadable),
                _ => {}
            }
        }
    }

    fn postpone(
        &mut self,
        function: Option<&'a Function>,
        class: Option<usize>,
        has_this: bool,
    ) -> usize {
        let index = self.functions.len();
        self.functions.push(code::Function::default());
        self.declared.pending.push(Pending {
            index,
            function,
            class,
            has_this,
        });
        if let Some(function) = function.filter(|_| self.basic()) {
            let by_reference = (0..function.parameters.len())
                .filter(|&at| function.parameters[at].passing == Passing::Reference);
            self.declared
                .by_reference
                .entry(function.name.to_lowercase())
                .or_default()
                .extend(by_reference);
        }
        index
    }

    fn build_class(&mut self, index: usize) {
        let Info {
            tree, built: None, ..
        } = self.declared.classes[index]
        else {
            return;
        };
        let is_class =
            |&class: &usize| self.declared.classes[class].tree.kind != ClassKind::Interface;
        let own_base = tree
            .bases
            .iter()
            .filter_map(|base| self.declared.class(base, false))
            .find(is_class);
        let base = match own_base {
            Some(base) if self.declared.classes[base].built.is_none() => return,
            Some(base) => self.declared.classes[base].built.clone(),
            None => tree
                .bases
                .first()
                .and_then(|base| self.library.exception_class(base)),
        };
        self.declared.classes[index].base = own_base;
        let mut class = Class {
            name: tree.name.clone(),
            kind: tree.kind,
            interfaces: tree.bases.clone(),
            members: Table::new([]),
            fields: base
                .as_ref()
                .map(|base| base.fields.clone())
                .unwrap_or_default(),
            record: tree.record.clone(),
            builtin: false,
            base,
        };
        if tree.kind == ClassKind::Enumeration {
            return self.build_enumeration(index, class);
        }
        if class.is_exception() {
            self.declared.classes[index]
                .members
                .push(("Message".into(), Referent::Member("Message".into())));
        }
        tree.members
            .iter()
            .for_each(|member| self.add_member(index, &mut class, member));
        let constructs = |member: &tree::Member| matches!(&member.kind, MemberKind::Method(method) if &*method.name == CONSTRUCTOR);
        if tree.kind == ClassKind::Structure || !tree.members.iter().any(constructs) {
            let constructor = self.postpone(None, Some(index), true);
            class.members.set(
                &CONSTRUCTOR.into(),
                overload(class.members.get(CONSTRUCTOR).as_ref(), constructor),
            );
        }
        self.declared.classes[index].built = Some(Rc::new(class));
    }

    fn add_member(&mut self, index: usize, class: &mut Class, member: &'a tree::Member) {
        let Some(name) =
            member_name(&member.kind).and_then(|name| self.declared.member_spelling(name))
        else {
            return;
        };
        let mut accessor = |function: &'a Option<Function>| match function {
            Some(function) => overload(
                None,
                self.postpone(Some(function), Some(index), !member.shared),
            ),
            None => Value::Null,
        };
        let referent = match &member.kind {
            MemberKind::Property { get, set, .. } if member.shared => {
                Referent::Property(accessor(get), accessor(set))
            }
            MemberKind::Property { get, set, .. } => {
                class.members.set(
                    &name,
                    Wrapper::Property.round(vec![accessor(get), accessor(set)]),
                );
                Referent::Member(name.clone())
            }
            MemberKind::Field(field) if self.replaced.contains(&field.at) => {
                return self.note_rank(&field.ty);
            }
            MemberKind::Field(field) => {
                self.at = field.at;
                let ty = self.resolve(&field.ty);
                if member.shared {
                    let slot = Slot::Global(self.scopes[0].slot(name.clone(), true));
                    self.declared
                        .shared_fields
                        .push((index, field, slot, ty.clone()));
                    Referent::Variable(slot, ty, Origin::Student)
                } else {
                    class.fields.push((name.clone(), ty));
                    Referent::Member(name.clone())
                }
            }
            MemberKind::Method(method) => self.add_method(index, class, &name, member, method),
            MemberKind::Other(_) => return,
        };
        self.declared.classes[index]
            .members
            .insert(0, (name, referent));
    }

    fn add_method(
        &mut self,
        index: usize,
        class: &Class,
        name: &Name,
        member: &tree::Member,
        method: &'a Function,
    ) -> Referent {
        let shared = member.shared && &**name != CONSTRUCTOR;
        let function = self.postpone(Some(method), Some(index), !shared);
        if shared {
            let existing = match self.declared.member(index, name, true) {
                Some((_, Referent::Constant(value))) => Some(value),
                _ => None,
            };
            let value = overload(existing.as_ref(), function);
            self.declared
                .subroutines
                .insert(0, (name.clone(), value.clone()));
            return Referent::Constant(value);
        }
        // Which of the two would run depends on the declared type of each variable.
        let hides = class
            .base
            .as_ref()
            .is_some_and(|base| base.member(name).is_some());
        if hides && !member.overrides && &**name != CONSTRUCTOR {
            self.problem(Error::unsupported(
                method.at,
                "a method that hides its base's without overriding it",
            ));
        }
        class
            .members
            .set(name, overload(class.members.get(name).as_ref(), function));
        Referent::Member(name.clone())
    }

    fn build_enumeration(&mut self, index: usize, class: Class) {
        let mut next = 0_i64;
        for member in &self.declared.classes[index].tree.members {
            let MemberKind::Field(field) = &member.kind else {
                continue;
            };
            next = match field.value.as_ref().map(|value| &value.kind) {
                None => next,
                Some(ExprKind::Literal(Literal::Int(number))) => *number,
                Some(ExprKind::Unary(Unary::Negate, inner))
                    if let ExprKind::Literal(Literal::Int(number)) = inner.kind =>
                {
                    -number
                }
                Some(_) => {
                    return self.problem(Error::unsupported(
                        field.at,
                        "a member of an enumeration whose value is worked out",
                    ));
                }
            };
            class.members.set(&field.name, Value::Int(next));
            next += 1;
        }
        let class = Rc::new(class);
        let constant = |(name, value): (Name, Value)| {
            (
                name.clone(),
                Referent::Constant(Value::Enumerator(Rc::new(Enumerator {
                    class: class.clone(),
                    name,
                    value,
                }))),
            )
        };
        self.declared.classes[index].members =
            class.members.entries().into_iter().map(constant).collect();
        self.declared.classes[index].built = Some(class);
    }

    /// Constants come first, since any other field may use one from further down.
    pub(super) fn initialise_shared_fields(&mut self) {
        let mut fields = std::mem::take(&mut self.declared.shared_fields);
        fields.sort_by_key(|(_, field, ..)| {
            field.value.as_ref().is_some_and(|value| {
                Part::Expr(value)
                    .expressions()
                    .any(|part| part.name().is_some())
            })
        });
        for (class, field, slot, ty) in fields {
            self.declared.current = Some(class);
            self.at = field.at;
            self.first_value(field.value.as_ref(), &ty);
            self.emit_at(field.at, Op::Store(slot));
        }
        self.declared.current = None;
    }

    /// Calls `Main`, unless the top level does so itself.
    pub(super) fn call_main(&mut self, tree: &[Statement]) {
        let is_main = |name: &Name| name.eq_ignore_ascii_case("Main");
        let mut mentions = tree
            .iter()
            .flat_map(|statement| Part::Statement(statement).expressions())
            .filter_map(Expr::name);
        let main = self.declared.pending.iter().find(|pending| {
            !pending.has_this
                && pending
                    .function
                    .is_some_and(|function| is_main(&function.name))
        });
        let Some(&Pending {
            index,
            function: Some(function),
            ..
        }) = main.filter(|_| !mentions.any(is_main))
        else {
            return;
        };
        let skip = self.emit_at(function.at, Op::JumpIfCalling(0));
        self.emit(Op::Push(overload(None, index)));
        for _ in &function.parameters {
            self.emit(Op::Collect(tree::Collection::Initialiser, 0));
        }
        self.emit(Op::Call(Box::new(Shape {
            count: function.parameters.len(),
            ..Shape::default()
        })));
        self.emit(Op::Pop);
        self.land([skip]);
    }

    pub(super) fn compile_declared_bodies(&mut self) {
        for pending in std::mem::take(&mut self.declared.pending) {
            self.declared.current = pending.class;
            self.declared_body(&pending);
        }
    }
}
