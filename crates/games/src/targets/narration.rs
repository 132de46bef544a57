//! What a turn did, in sentences.

use super::rules::Rules;
use super::turn::{Outcome, Turn};
use crate::words::count;

impl Turn {
    pub(super) fn narrate(&self, rules: &Rules) -> Vec<String> {
        let points = self.signed_points();
        let reason = self.problem.as_ref().map_or("", |problem| &problem.reason);
        let verdict = match self.outcome {
            Outcome::Hit => format!("Hit, {points}: {}.", self.tally(rules)),
            Outcome::Miss => format!("Miss, {points}: {reason}"),
            Outcome::Pass => format!("Pass, {points}."),
            Outcome::Typo => format!("{reason} Try again: it costs no turn."),
        };
        let working =
            (self.value.iter()).map(|value| format!("Value {value}, RPN {}", self.rpn.join(" ")));
        working.chain([verdict]).collect()
    }

    pub(super) fn forecast(&self) -> String {
        match &self.problem {
            Some(problem) => problem.reason.clone(),
            None => format!(
                "Clears {}: {}.",
                count(self.cleared.len(), "slot"),
                self.signed_points()
            ),
        }
    }

    fn signed_points(&self) -> String {
        count(format_args!("{:+}", self.points), "point")
    }

    /// Where a hit's points came from.
    fn tally(&self, rules: &Rules) -> String {
        let cost = i64::from(rules.0.turn_cost);
        let for_slots = self.cleared.len() as i64 * i64::from(rules.0.points_per_target);
        let bonus = match self.points + cost - for_slots {
            0 => String::new(),
            bonus => format!(", {bonus} for the numbers used"),
        };
        let target = self.value.as_deref().unwrap_or_default();
        let slots = count(self.cleared.len(), "slot");
        format!("{for_slots} for clearing {target} from {slots}{bonus}, less {cost} for the turn")
    }
}
