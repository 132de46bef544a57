//! Signs of well-known mistakes in the code. They explain a lost mark; behaviour decides it.

use paperone_lang::{Language, Node, NodeKind, Operator, Position};

use super::answer::Answer;
use super::flow::{Flow, Subject, bindings};
use super::slips::{self, Slip};

/// Where, inside `code`, a Python answer compares its input with a number or adds it to one,
/// without having converted it.
pub fn text_used_as_number(answer: &Answer, code: &Node) -> Option<Position> {
    if answer.language != Language::Python {
        return None;
    }
    let bindings = bindings(answer.outline());
    let is_text = |node: &Node| match &node.kind {
        NodeKind::Variable(name) | NodeKind::Call(name) if !is_typed_text(node) => {
            let values = bindings
                .iter()
                .filter(|(own, _)| own.eq_ignore_ascii_case(name));
            values.clone().any(|(_, value)| is_typed_text(value))
                && !values
                    .clone()
                    .any(|(_, value)| converts_itself(value, name))
        }
        _ => is_typed_text(node),
    };
    let is_number = |node: &Node| match &node.kind {
        NodeKind::Number(_) => true,
        NodeKind::List => (node.children.iter()).any(|n| matches!(n.kind, NodeKind::Number(_))),
        NodeKind::Call(name) => name == "range",
        _ => node.is_variable(&answer.pos),
    };
    let mixes = |node: &&Node| match (&node.kind, &node.children[..]) {
        (NodeKind::Operation(Operator::And | Operator::Or), _) => false,
        (NodeKind::Operation(_) | NodeKind::Assign(Some(_)), [a, b]) => {
            (is_text(a) && is_number(b)) || (is_number(a) && is_text(b))
        }
        _ => false,
    };
    Some(code.walk().find(mixes)?.at)
}

/// Whether a value is a line of input, perhaps tidied.
fn is_typed_text(value: &Node) -> bool {
    match (&value.kind, &value.children[..]) {
        (NodeKind::Input, _) => true,
        (NodeKind::Call(name), [text]) => {
            ["str", "strip", "lower", "upper"].contains(&name.as_str()) && is_typed_text(text)
        }
        (NodeKind::Return, [text]) => is_typed_text(text),
        _ => false,
    }
}

/// Whether a value is `int(name)`.
fn converts_itself(value: &Node, name: &str) -> bool {
    let is_conversion = |call: &str| call.eq_ignore_ascii_case("int") || call == "float";
    matches!(&value.kind, NodeKind::Call(call) if is_conversion(call))
        && value.walk().any(|node| node.is_variable(name))
}

/// A test about `subject` that always comes out the same way, and the mistake behind it.
pub fn constant_test(
    answer: &Answer,
    flow: &Flow<'_>,
    subject: Subject,
) -> Option<(Slip, Position)> {
    use Operator::{And, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual, Or};
    answer.outline().walk().find_map(|node| {
        let (NodeKind::Operation(join @ (And | Or)), [.., left, right]) =
            (&node.kind, &node.children[..])
        else {
            return None;
        };
        // In `a or b or c` the neighbour of `c` is `b`.
        let left = match &left.children[..] {
            [.., last] if left.kind == node.kind => last,
            _ => left,
        };
        let is_bare = matches!(right.kind, NodeKind::Number(_) | NodeKind::Text(_));
        let slip = match (join, against_literal(left)?, against_literal(right)) {
            (Or, _, None) if is_bare => slips::BARE_OR,
            (Or, (NotEqual, _), Some((NotEqual, _))) => slips::NOT_EQUAL_OR,
            (And, (Equal, _), Some((Equal, _))) => slips::IMPOSSIBLE_AND,
            (And, (Less | LessOrEqual, low), Some((Greater | GreaterOrEqual, high)))
            | (And, (Greater | GreaterOrEqual, high), Some((Less | LessOrEqual, low)))
                if low < high =>
            {
                slips::IMPOSSIBLE_AND
            }
            _ => return None,
        };
        (flow.subject_of(left) == subject).then_some((slip, node.at))
    })
}

/// The operator of a comparison with a literal, and the literal if it is a number.
fn against_literal(node: &Node) -> Option<(Operator, Option<f64>)> {
    match (&node.kind, &node.children.get(1)?.kind) {
        (NodeKind::Operation(operator), NodeKind::Number(number)) => {
            Some((*operator, Some(*number)))
        }
        (NodeKind::Operation(operator), NodeKind::Text(_)) => Some((*operator, None)),
        _ => None,
    }
}

/// Whether the answer compares the position with a limit, other than to keep the game going.
pub fn tests_bounds(answer: &Answer, flow: &Flow<'_>) -> Option<Position> {
    use Operator::{Greater, GreaterOrEqual, Less, LessOrEqual};
    let game_test = answer.game_loop().and_then(Node::condition);
    let game_line = game_test.map(|test| (test.at.given, test.at.line));
    let is_bounds_test = |node: &&Node| {
        matches!(
            node.kind,
            NodeKind::Operation(Greater | GreaterOrEqual | Less | LessOrEqual)
        ) && flow.subject_of(node) == Subject::Bounds
            && Some((node.at.given, node.at.line)) != game_line
    };
    Some(answer.outline().walk().find(is_bounds_test)?.at)
}
