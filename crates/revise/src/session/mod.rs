//! One sitting of revision, from its first card or drill to its summary.

mod card_run;
mod drill_run;
mod summary;
mod view;

pub use summary::{Summary, WeakTopic};
pub use view::{Choice, Stage, View};

use card_run::CardRun;
use drill_run::DrillRun;
use summary::Tally;

use crate::{Mode, Plan, PlanError, Progress, cards};

#[derive(Clone, Debug)]
enum Run {
    Cards(CardRun),
    Drills(Box<DrillRun>),
}

/// Why an entry was not taken, in a sentence. It counts for nothing, and the student tries again.
type Notice = &'static str;

/// A sitting in progress.
#[derive(Clone, Debug)]
pub struct Session {
    plan: Plan,
    progress: Progress,
    run: Run,
    tally: Tally,
    notice: Option<Notice>,
    has_quit: bool,
}

impl Session {
    pub fn new(plan: &Plan, progress: Progress, now: i64) -> Result<Self, PlanError> {
        plan.check()?;
        Ok(Self {
            run: match plan.mode {
                Mode::Cards => Run::Cards(CardRun::scheduled(plan, &progress, now)),
                Mode::Cram => Run::Cards(CardRun::shuffled(plan)),
                Mode::Drills => Run::Drills(Box::new(DrillRun::new(plan))),
            },
            plan: plan.clone(),
            progress,
            tally: Tally::default(),
            notice: None,
            has_quit: false,
        })
    }

    /// Takes a [`Choice`]'s `entry`, a typed answer, or `quit`, and says whether progress changed.
    pub fn enter(&mut self, entry: &str, now: i64) -> bool {
        let entry = entry.trim();
        let is_entry = |word: &str| word.eq_ignore_ascii_case(entry);
        self.has_quit |= ["quit", "q", "exit"].into_iter().any(is_entry);
        if self.is_over() {
            return false;
        }
        let has_changed = match &mut self.run {
            Run::Cards(run) => run.enter(entry, &mut self.tally, &mut self.progress, now),
            Run::Drills(run) => run.enter(entry, &mut self.tally).map(|()| false),
        };
        self.notice = has_changed.err();
        has_changed.unwrap_or(false)
    }

    pub fn is_over(&self) -> bool {
        self.has_quit
            || match &self.run {
                Run::Cards(run) => run.is_over(),
                Run::Drills(run) => run.is_over(),
            }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn view(&self, now: i64) -> View {
        let mut view = match &self.run {
            _ if self.is_over() => self.closing_view(now),
            Run::Cards(run) => run.view(&self.progress, now),
            Run::Drills(run) => run.view(),
        };
        view.notice = self.notice.filter(|_| !self.is_over());
        view.title = match self.plan.mode {
            Mode::Drills => format!("{}, seed {}", Mode::Drills.title(), self.plan.seed),
            mode => mode.title().into(),
        };
        view
    }

    fn closing_view(&self, now: i64) -> View {
        let covered = cards().filter(|card| self.plan.covers(&card.topic));
        let outlook =
            (self.plan.mode == Mode::Cards).then(|| self.progress.outlook_for(covered, now));
        View {
            summary: Some(self.tally.summary(self.plan.mode, outlook)),
            ..View::new(Stage::Summary, "Summary".into())
        }
    }
}
