//! Points 1 and 2, which are read from the shape of the code and need no run.

use std::collections::BTreeSet;

use paperone_lang::{Node, NodeKind, Operator, Position};

use super::answer::texts;
use super::flow::{bindings, subroutines};
use super::slips;
use super::turn::says_bad_move;
use super::wording::Judgement::{Earned, Lost};
use super::wording::{Judgement, line};
use crate::report::{Finding, own_line};

/// The message is followed through this many variables and subroutines in turn.
const MOST_STEPS: usize = 6;

/// Point 1: a selection decides whether the message is shown.
pub fn message_is_selected(program: &Node) -> Judgement {
    let message = Message::trace(program);
    let Some(shown) = program.walk().find(|node| message.is_shown_by(node)) else {
        return Lost(slips::NO_MESSAGE.found("Nothing in the answer outputs \"Bad move\".", None));
    };
    match message.decided_in(program, false) {
        Some(at) => {
            let reason = format!("A selection decides whether {} is reached.", line(Some(at)));
            Earned(Finding::new(reason).at(own_line(at)))
        }
        None => {
            let at = Some(shown.at);
            let fact = format!(
                "No selection decides whether {} shows \"Bad move\".",
                line(at)
            );
            Lost(slips::MESSAGE_NOT_SELECTED.found(&fact, at))
        }
    }
}

/// Point 2: there is more to the selection than a lone `if` with one condition.
pub fn several_conditions(program: &Node) -> Judgement {
    let selections = program.walk().filter(|node| is_selection(node));
    let arms = selections.flat_map(|selection| &selection.children);
    let conditions: Vec<&Node> = arms.filter_map(Node::condition).collect();
    let (reason, at) = match conditions[..] {
        [] => return Lost(slips::NO_SELECTION.found("The answer has no selection.", None)),
        [only] if is_compound(program, only) => ("A selection tests several conditions.", only.at),
        [only] => {
            let fact = format!(
                "The only selection, on {}, tests one thing.",
                line(Some(only.at))
            );
            return Lost(slips::ONE_CONDITION.found(&fact, Some(only.at)));
        }
        [_, second, ..] => ("The answer selects on more than one condition.", second.at),
    };
    Earned(Finding::new(reason).at(own_line(at)))
}

/// Python's `if __name__ == "__main__"` is a way to start, and decides nothing.
fn is_selection(node: &Node) -> bool {
    let conditions = node.children.iter().filter_map(Node::condition);
    let mut tested = conditions.flat_map(Node::walk);
    node.kind == NodeKind::Selection && !tested.any(|part| part.is_variable("__name__"))
}

/// Whether a condition joins several, itself or in a variable or subroutine that it names.
fn is_compound(program: &Node, condition: &Node) -> bool {
    let joins = |node: &Node| {
        let is_join = |kind| matches!(kind, &NodeKind::Operation(Operator::And | Operator::Or));
        node.walk().any(|part| is_join(&part.kind))
    };
    let named: BTreeSet<String> = condition.walk().filter_map(name).collect();
    let mut values = bindings(program).into_iter();
    joins(condition)
        || values.any(|(name, value)| named.contains(&name.to_lowercase()) && joins(value))
}

/// The variable or subroutine that a node uses, in lower case.
fn name(node: &Node) -> Option<String> {
    match &node.kind {
        NodeKind::Variable(name) | NodeKind::Call(name) => Some(name.to_lowercase()),
        _ => None,
    }
}

/// The names that have to do with the message, in lower case.
#[derive(Default)]
struct Message {
    /// Variables that hold it, and subroutines that return it.
    holders: BTreeSet<String>,
    /// Subroutines that show it.
    showers: BTreeSet<String>,
    /// Variables that are given a value inside a selection.
    flags: BTreeSet<String>,
}

impl Message {
    fn trace(program: &Node) -> Self {
        let mut message = Self::default();
        let (bindings, subroutines) = (bindings(program), subroutines(program));
        for _ in 0..MOST_STEPS {
            for &(name, value) in &bindings {
                if message.is_held_by(value) {
                    message.holders.insert(name.to_lowercase());
                }
            }
            for (name, body) in &subroutines {
                if body.walk().any(|node| message.is_shown_by(node)) {
                    message.showers.insert(name.clone());
                }
            }
        }
        let selected = program
            .walk()
            .filter(|node| is_selection(node))
            .flat_map(Node::walk);
        let sets_flag = |node: &&Node| {
            (node.children.last()).is_some_and(|value| matches!(value.kind, NodeKind::Boolean(_)))
        };
        let flags = selected
            .filter(sets_flag)
            .filter_map(crate::join::assigned_name);
        message.flags = flags.map(str::to_lowercase).collect();
        message
    }

    fn is_held_by(&self, value: &Node) -> bool {
        let mut names = value.walk().filter_map(name);
        texts(value).any(says_bad_move)
            || says_bad_move(&texts(value).collect::<String>())
            || names.any(|name| self.holders.contains(&name))
    }

    fn is_shown_by(&self, node: &Node) -> bool {
        match &node.kind {
            NodeKind::Output | NodeKind::Input | NodeKind::NotUnderstood => self.is_held_by(node),
            NodeKind::Call(name) if name == "raise" => self.is_held_by(node),
            NodeKind::Block => is_shown_in_parts(node),
            _ => name(node).is_some_and(|name| self.showers.contains(&name)),
        }
    }

    /// A place inside `node` where a selection has a say over the message. `is_guarded` is
    /// whether one has a say over `node` itself.
    fn decided_in(&self, node: &Node, mut is_guarded: bool) -> Option<Position> {
        let is_message = match &node.kind {
            NodeKind::Text(text) => says_bad_move(text),
            NodeKind::Output => self.is_held_by(node),
            NodeKind::Block => is_shown_in_parts(node),
            _ => name(node).is_some_and(|n| self.holders.contains(&n) || self.showers.contains(&n)),
        };
        if is_guarded && is_message {
            return Some(node.at);
        }
        match node.kind {
            NodeKind::Subroutine { .. } => is_guarded = false,
            NodeKind::Selection => {
                is_guarded |= is_selection(node) && !Self::shows_in_every_arm(node)
            }
            _ => {}
        }
        node.children.iter().find_map(|child| {
            let found = self.decided_in(child, is_guarded);
            is_guarded |= match node.kind {
                NodeKind::Block => may_skip_what_follows(child, false),
                NodeKind::Try => child.walk().filter(|n| is_selection(n)).any(raises),
                NodeKind::Loop(_) if child.kind == NodeKind::Condition => {
                    self.is_flag(child) && !node.walk().any(|n| n.kind == NodeKind::Input)
                }
                _ => false,
            };
            found
        })
    }

    fn is_flag(&self, condition: &Node) -> bool {
        condition
            .walk()
            .filter_map(name)
            .any(|name| self.flags.contains(&name))
    }

    /// Whether a selection shows the message whichever way it goes.
    fn shows_in_every_arm(selection: &Node) -> bool {
        let shows = |arm: &Node| {
            let statements = arm.children.last().map_or(&[][..], |body| &body.children);
            let is_message = |node: &Node| texts(node).any(says_bad_move);
            statements
                .iter()
                .any(|node| node.kind == NodeKind::Output && is_message(node))
        };
        let has_else = selection
            .children
            .iter()
            .any(|arm| arm.condition().is_none());
        has_else && selection.children.iter().all(shows)
    }
}

/// Whether one statement of a block shows "Bad" and the next "move".
fn is_shown_in_parts(block: &Node) -> bool {
    block.children.windows(2).any(|pair| {
        let is_part =
            |node: &Node| node.kind == NodeKind::Output && !texts(node).any(says_bad_move);
        pair.iter().all(is_part) && says_bad_move(&pair.iter().flat_map(texts).collect::<String>())
    })
}

/// Whether a selection in this statement can jump over the statements after it.
fn may_skip_what_follows(node: &Node, is_selected: bool) -> bool {
    let returns = |node: &Node| node.walk().any(|inner| inner.kind == NodeKind::Return);
    match node.kind {
        NodeKind::Break | NodeKind::Continue | NodeKind::Return => is_selected,
        NodeKind::Subroutine { .. } | NodeKind::Class(_) => false,
        NodeKind::Loop(_) => node.walk().filter(|inner| is_selection(inner)).any(returns),
        _ => {
            let is_selected = is_selected || is_selection(node);
            (node.children.iter()).any(|child| may_skip_what_follows(child, is_selected))
        }
    }
}

fn raises(node: &Node) -> bool {
    node.walk()
        .any(|inner| matches!(&inner.kind, NodeKind::Call(name) if name == "raise"))
}
