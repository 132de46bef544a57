//! Going through drills: each kind in rotation, each drill made when its turn comes.

use rand::SeedableRng;

use super::summary::Tally;
use super::{Choice, Notice, Stage, View};
use crate::drills::{Dice, Drill, KINDS, Kind};
use crate::{Marking, Plan};

#[derive(Clone, Debug)]
pub(super) struct DrillRun {
    kinds: Vec<&'static Kind>,
    dice: Dice,
    drill: Drill,
    marking: Option<Marking>,
    done: usize,
    total: usize,
}

impl DrillRun {
    pub fn new(plan: &Plan) -> Self {
        let is_wanted = |kind: &&Kind| plan.covers(&kind.topic);
        let kinds: Vec<&Kind> = KINDS.iter().filter(is_wanted).collect();
        let mut dice = Dice::seed_from_u64(plan.seed);
        Self {
            drill: kinds[0].draw(&mut dice),
            kinds,
            dice,
            marking: None,
            done: 0,
            total: plan.limit(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.done == self.total
    }

    pub fn enter(&mut self, entry: &str, tally: &mut Tally) -> Result<(), Notice> {
        if self.marking.take().is_some() {
            self.done += 1;
            self.drill = self.kind().draw(&mut self.dice);
            return Ok(());
        }
        let marking = match entry.to_lowercase().as_str() {
            "?" | "skip" => self.drill.reveal(),
            _ => self.drill.mark(entry)?,
        };
        tally.add(self.kind().topic, marking.right);
        self.marking = Some(marking);
        Ok(())
    }

    pub fn view(&self) -> View {
        let (stage, choice) = match self.marking {
            None => (Stage::Question, Choice::new("?", "Show me")),
            Some(_) => (Stage::Marked, Choice::new("", "Next")),
        };
        let (kind, done, total) = (self.kind(), self.done, self.total);
        View {
            done,
            total,
            topic: Some(kind.topic),
            question: Some(kind.question),
            given: self.drill.given.clone(),
            how_to_answer: self.marking.is_none().then_some(kind.how_to_answer),
            marking: self.marking.clone(),
            choices: vec![choice],
            ..View::new(stage, format!("Drill {} of {total}", done + 1))
        }
    }

    fn kind(&self) -> &'static Kind {
        self.kinds[self.done % self.kinds.len()]
    }
}
