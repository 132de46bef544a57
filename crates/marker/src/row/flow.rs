//! Works out what each test in an answer is about, by following values through its variables.

use std::collections::BTreeMap;

use paperone_lang::{LoopKind, Node, NodeId, NodeKind, Operator, Position};

use super::answer::{Answer, is_x};

/// What a test is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The entry alone.
    Move,
    /// The position or the end of the row.
    Bounds,
    /// What a cell holds.
    Cell,
    /// A cell and something else.
    Mixed,
    /// None of those, as with a flag.
    Other,
}

/// The things that a value was worked out from, a bit each.
type Sources = u8;
const ENTRY: Sources = 1;
const PLACE: Sources = 2;
const CELL: Sources = 4;
/// The row as a whole.
const ROW: Sources = 8;

/// Values are followed through this many variables in turn.
const MOST_STEPS: usize = 6;

pub struct Flow<'a> {
    answer: &'a Answer,
    /// By the lower-case name of a variable or subroutine.
    sources: BTreeMap<String, Sources>,
    tests: BTreeMap<NodeId, (&'a Node, Subject)>,
    looks_in_row: bool,
}

impl<'a> Flow<'a> {
    pub fn of(answer: &'a Answer) -> Self {
        let mut flow = Self {
            answer,
            sources: BTreeMap::new(),
            tests: BTreeMap::new(),
            looks_in_row: answer.first_lookup().is_some(),
        };
        let bindings = bindings(answer.outline());
        for _ in 0..MOST_STEPS {
            for &(name, value) in &bindings {
                let sources = flow.sources_of(value);
                *flow.sources.entry(name.to_lowercase()).or_default() |= sources;
            }
        }
        let is_test =
            |node: &&Node| matches!(node.kind, NodeKind::Condition | NodeKind::Operation(_));
        let tests = answer.outline().walk().filter(is_test);
        flow.tests = tests
            .map(|node| (node.id, (node, flow.subject_of(node))))
            .collect();
        flow
    }

    pub fn subject(&self, test: NodeId) -> Subject {
        self.tests
            .get(&test)
            .map_or(Subject::Other, |&(_, subject)| subject)
    }

    pub fn test(&self, test: NodeId) -> Option<&'a Node> {
        Some(self.tests.get(&test)?.0)
    }

    pub fn place(&self, test: NodeId) -> Option<Position> {
        Some(self.test(test)?.at)
    }

    pub fn subject_of(&self, node: &Node) -> Subject {
        let sources = self.sources_of(node);
        match (sources & (CELL | ROW) != 0, sources & (ENTRY | PLACE)) {
            (true, 0) => Subject::Cell,
            (true, _) => Subject::Mixed,
            (false, 0) => Subject::Other,
            (false, ENTRY) => Subject::Move,
            (false, _) => Subject::Bounds,
        }
    }

    fn sources_of(&self, node: &Node) -> Sources {
        let named = |name: &str| self.sources.get(&name.to_lowercase()).copied().unwrap_or(0);
        let inside = || (node.children.iter()).fold(0, |all, child| all | self.sources_of(child));
        match &node.kind {
            NodeKind::Input => ENTRY,
            NodeKind::Text(text) if is_x(text) => CELL,
            NodeKind::Variable(_) if node.is_variable(&self.answer.pos) => PLACE,
            NodeKind::Variable(_) if node.is_variable(&self.answer.row) => ROW,
            NodeKind::Variable(name) => named(name),
            NodeKind::Call(name) | NodeKind::Member(name) => match inside() {
                ROW if is_length(name) => PLACE,
                inside => inside | named(name),
            },
            NodeKind::Index => match inside() {
                inside if inside & ROW != 0 => CELL,
                inside => inside,
            },
            // In place of a look in the row, `pos == 3` is a guess at where an X is.
            NodeKind::Operation(Operator::Equal | Operator::In) if !self.looks_in_row => {
                let sides: Vec<Sources> = node
                    .children
                    .iter()
                    .map(|side| self.sources_of(side))
                    .collect();
                match sides[..] {
                    [place, 0] if place & PLACE != 0 => CELL,
                    _ => sides.iter().fold(0, |all, side| all | side),
                }
            }
            _ => inside(),
        }
    }
}

fn is_length(name: &str) -> bool {
    let names = [
        "len",
        "length",
        "count",
        "ubound",
        "getupperbound",
        "getlength",
    ];
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Each name with an expression that gives it a value: a variable and what is assigned to it, a
/// parameter and its argument, a subroutine and what it returns.
pub fn bindings(program: &Node) -> Vec<(&str, &Node)> {
    let subroutines = subroutines(program);
    let mut bindings = Vec::new();
    for node in program.walk() {
        match (&node.kind, &node.children[..]) {
            (NodeKind::Assign(_), [target, value])
            | (NodeKind::Loop(LoopKind::ForEach), [target, value, _]) => {
                let targets = match target.kind {
                    NodeKind::Index => &target.children[..target.children.len().min(1)],
                    _ => std::slice::from_ref(target),
                };
                let names = targets.iter().flat_map(variables);
                bindings.extend(names.map(|name| (name, value)));
            }
            (NodeKind::Subroutine { name, .. }, _) => {
                let returns = node.walk().filter(|inner| inner.kind == NodeKind::Return);
                bindings.extend(returns.map(|value| (name.as_str(), value)));
            }
            (NodeKind::Call(name), [.., text, number]) if name.eq_ignore_ascii_case("TryParse") => {
                bindings.extend(variables(number).map(|name| (name, text)));
            }
            (NodeKind::Call(name), arguments) => {
                let called = subroutines.get(&name.to_lowercase()).map(|node| &node.kind);
                if let Some(NodeKind::Subroutine { parameters, .. }) = called {
                    // From the right, since an object may stand first.
                    let parameters = parameters.iter().rev().map(String::as_str);
                    bindings.extend(parameters.zip(arguments.iter().rev()));
                }
            }
            _ => {}
        }
    }
    bindings
}

/// The program's subroutines, by their names in lower case.
pub fn subroutines(program: &Node) -> BTreeMap<String, &Node> {
    let named = program.walk().filter_map(|node| match &node.kind {
        NodeKind::Subroutine { name, .. } => Some((name.to_lowercase(), node)),
        _ => None,
    });
    named.collect()
}

fn variables(node: &Node) -> impl Iterator<Item = &str> {
    node.walk().filter_map(|inner| match &inner.kind {
        NodeKind::Variable(name) => Some(name.as_str()),
        _ => None,
    })
}

/// The code that running `node` can reach: itself, and the subroutines that it leads to.
pub fn reachable<'a>(program: &'a Node, node: &'a Node) -> Vec<&'a Node> {
    let mut uncalled = subroutines(program);
    let mut reached: Vec<&Node> = node.walk().collect();
    let mut next = 0;
    while let Some(node) = reached.get(next) {
        if let NodeKind::Call(name) | NodeKind::Variable(name) = &node.kind {
            let called = uncalled.remove(&name.to_lowercase());
            reached.extend(called.into_iter().flat_map(Node::walk));
        }
        next += 1;
    }
    reached
}
