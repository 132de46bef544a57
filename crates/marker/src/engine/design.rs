//! Design points: what can be read from the shape of the code, even when it cannot run.

use paperone_lang::{Node, NodeKind, Operator};

use crate::question::Shape;

/// The first place where the program has this shape.
pub fn find(program: &Node, shape: Shape) -> Option<&Node> {
    let first = |test: &dyn Fn(&Node) -> bool| program.walk().find(|node| test(node));
    let in_loop = |test: &dyn Fn(&Node) -> bool| {
        let mut loops = program.walk().filter(|node| repeats(node));
        loops.find_map(|outer| reached_from(outer, program).find(|node| test(node)))
    };
    let is_input = |node: &Node| node.kind == NodeKind::Input;
    let is_selection = |node: &Node| node.kind == NodeKind::Selection;
    match shape {
        Shape::Input => first(&is_input),
        Shape::InputInLoop => in_loop(&is_input),
        Shape::Selection => first(&is_selection),
        Shape::SeveralConditions => first(&is_joined_test).or_else(|| {
            let is_tested = |node: &&Node| node.kind == NodeKind::Arm && node.condition().is_some();
            program.walk().filter(is_tested).nth(1)
        }),
        Shape::Loop => first(&repeats),
        Shape::SelectionInLoop => in_loop(&|node| is_selection(node) || tests_element(node)),
        Shape::NestedLoops => in_loop(&repeats),
        Shape::Subroutine => first(&|node| own_name(node).is_some_and(|name| !is_main(name))),
        Shape::Return => program.walk().find_map(returned_value),
    }
}

/// What a shape is, to follow "there is" or "there is no".
pub fn describe(shape: Shape) -> &'static str {
    match shape {
        Shape::Input => "statement that reads an entry",
        Shape::InputInLoop => "statement inside a loop that reads an entry",
        Shape::Selection => "selection",
        Shape::SeveralConditions => "test of more than one condition",
        Shape::Loop => "loop",
        Shape::SelectionInLoop => "selection inside a loop",
        Shape::NestedLoops => "loop inside another loop",
        Shape::Subroutine => "definition of a subroutine",
        Shape::Return => "statement that returns a value",
    }
}

/// The first use of a forbidden built-in, and its name.
pub fn forbidden<'a>(program: &'a Node, names: &[String]) -> Option<(&'a Node, &'a str)> {
    let is_own = |name: &str| definition(program, name).is_some();
    program.walk().find_map(|node| {
        let name = match &node.kind {
            NodeKind::Operation(Operator::In) if !is_in_range(node) => "in",
            NodeKind::Call(name) | NodeKind::Member(name) if !is_length(node, name) => name,
            _ => return None,
        };
        let is_forbidden = names.iter().any(|banned| banned.eq_ignore_ascii_case(name));
        (is_forbidden && !is_own(name)).then_some((node, name))
    })
}

/// `names.Count` is a length, and only `names.count(x)` a search.
fn is_length(node: &Node, name: &str) -> bool {
    name.eq_ignore_ascii_case("count") && node.children.len() == 1
}

fn is_in_range(test: &Node) -> bool {
    let collection = test.children.last().map(|node| &node.kind);
    matches!(collection, Some(NodeKind::Call(name)) if name == "range")
}

fn is_main(name: &str) -> bool {
    name.eq_ignore_ascii_case("main")
}

fn own_name(node: &Node) -> Option<&str> {
    match &node.kind {
        NodeKind::Subroutine { name, .. } => Some(name),
        _ => None,
    }
}

fn called_name(node: &Node) -> Option<&str> {
    match &node.kind {
        NodeKind::Call(name) => Some(name),
        _ => None,
    }
}

fn definition<'a>(program: &'a Node, name: &str) -> Option<&'a Node> {
    (program.walk()).find(|node| own_name(node).is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// Whether this is a loop, or a subroutine that calls itself.
fn repeats(node: &Node) -> bool {
    let calls =
        |name: &str| (node.walk().filter_map(called_name)).any(|n| n.eq_ignore_ascii_case(name));
    matches!(node.kind, NodeKind::Loop(_)) || own_name(node).is_some_and(calls)
}

/// What is inside a node, and inside the subroutines that it calls.
fn reached_from<'a>(outer: &'a Node, program: &'a Node) -> impl Iterator<Item = &'a Node> {
    let mut names: Vec<&str> = outer.walk().filter_map(called_name).collect();
    names.sort_unstable();
    names.dedup();
    let helpers = names.into_iter().filter_map(|n| definition(program, n));
    let bodies = std::iter::once(outer).chain(helpers);
    bodies.flat_map(|body| body.walk().skip(1))
}

fn is_joined_test(node: &Node) -> bool {
    matches!(node.kind, NodeKind::Operation(Operator::And | Operator::Or))
}

/// A loop's own test can do a selection's work, as in `while names[i] != wanted`.
fn tests_element(node: &Node) -> bool {
    node.kind == NodeKind::Condition && node.walk().any(|part| part.kind == NodeKind::Index)
}

/// A subroutine's `return` of a value or, as VB.NET allows, an assignment to its own name.
fn returned_value(subroutine: &Node) -> Option<&Node> {
    let name = own_name(subroutine)?;
    subroutine
        .walk()
        .find(|node| match (&node.kind, node.children.first()) {
            (NodeKind::Return, Some(_)) => true,
            (NodeKind::Assign(_), Some(target)) => target.is_variable(name),
            _ => false,
        })
}
