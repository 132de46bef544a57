//! Marks the row question, following through so that one slip costs one mark.
//!
//! [`watcher`] divides a run into turns, [`survey`] chooses the games to play, and
//! [`follow_through`] finds the slips to overlook. Each point is then judged from the turns.

mod answer;
mod board;
mod cap;
mod design;
mod flow;
mod follow_through;
mod habits;
mod lookups;
mod moves;
mod player;
mod replay;
mod resets;
mod signs;
mod slips;
mod steering;
mod survey;
mod turn;
mod validation;
mod watcher;
mod wording;

use paperone_lang::{Error, ErrorKind, Language};

use self::answer::Answer;
use self::follow_through::{Allowances, BOUNDS_TEST, MOVE_TEST, X_TEST};
use self::player::Player;
pub use self::replay::{example, prepare, replay};
use self::resets::Resets;
use self::wording::Judgement::{Earned, Lost};
use self::wording::{Judgement, error_in_words};
use crate::report::{Finding, Note, Point, Report, Verdict, own_line};
use crate::{Question, names};

/// A judgement, and any code that the marker failed to run while reaching it.
struct Judged(Judgement, Option<Error>);

pub fn mark(question: &Question, language: Language, code: &str) -> Report {
    let answer = Answer::new(language, code, question.given(language));
    let player = Player::new(&answer);
    let (observed, difference) = observe(&player);
    let design = [design::message_is_selected, design::several_conditions];
    let design = design.map(|judge| Judged(judge(answer.outline()), None));

    // Code that could not be read may hold anything, so beside it no point is surely lost.
    let mut problems = answer.program.problems().iter();
    let unread = problems.find(|problem| problem.kind != ErrorKind::Unsupported);
    let judged = design
        .into_iter()
        .chain(observed)
        .zip(question.points())
        .zip(1..);
    let points = judged.map(|((Judged(judgement, gap), point), id)| {
        let (verdict, finding) = match (judgement, gap.as_ref(), unread) {
            (_, Some(gap), _) | (Lost(_), _, Some(gap)) => (Verdict::Unsure, Finding::unsure(gap)),
            (Earned(finding), ..) => (Verdict::Earned, finding),
            (Lost(finding), ..) => (Verdict::Lost, finding),
        };
        let title = point.text().to_owned();
        Point {
            id,
            title,
            verdict,
            finding,
        }
    });

    let mut report = Report::new(
        points.collect(),
        difference.map(|why| (why, question.cap() as u32)),
    );
    report.repairs = Note::repairs(&answer.program);
    report.advice = names::advice(answer.outline());
    report
        .advice
        .extend(player.late_error.take().as_ref().and_then(late_error_note));
    report
}

/// Points 3 to 8, and how the answer differs from the game if it earns them all.
fn observe(player: &Player<'_>) -> ([Judged; 6], Option<Finding>) {
    let allowances = Allowances::of(player);
    let judged = |judgement, overlooked: &[u32]| {
        Judged(
            note_overlooked(judgement, allowances.among(overlooked)),
            player.take_gap(),
        )
    };

    let false_resets = [BOUNDS_TEST, X_TEST];
    let steering = allowances.overlooking(&false_resets);
    let tested = judged(
        validation::is_tested(player, &allowances, &steering),
        &false_resets,
    );

    let every_slip = [MOVE_TEST, BOUNDS_TEST, X_TEST];
    let steering = allowances.overlooking(&every_slip);
    let walk = moves::walk(player, &steering);
    let added = judged(moves::is_added(player, &walk, &steering), &every_slip);

    let steering = allowances.overlooking(&[MOVE_TEST]);
    let plays = survey::survey(player, &steering);
    let resets = Resets {
        player,
        steering: &steering,
        plays: &plays,
        wrong_walk: added.0.is_lost().then_some(&walk),
    };
    let [end, x] = resets.judge();
    let gap = player.take_gap();
    let surveyed = |judgement, gap| {
        Judged(
            note_overlooked(judgement, allowances.among(&[MOVE_TEST])),
            gap,
        )
    };
    let read = surveyed(moves::is_read_each_turn(player, &plays), added.1.clone());
    let inside = lookups::stay_inside(player, &plays);
    let [end, x, inside] = [end, x, inside].map(|judgement| surveyed(judgement, gap.clone()));

    let points = [read, tested, added, end, x, inside];
    let is_flawless = points
        .iter()
        .all(|Judged(judgement, _)| !judgement.is_lost());
    (
        points,
        is_flawless
            .then(|| cap::difference(player, &plays))
            .flatten(),
    )
}

/// Says so when a counterexample appears only once the slips of other points are overlooked.
fn note_overlooked(mut judgement: Judgement, points: Vec<u32>) -> Judgement {
    if let Lost(finding) = &mut judgement
        && let Some(example) = &mut finding.counterexample
        && !points.is_empty()
    {
        let numbers: Vec<String> = points.iter().map(|id| format!("point {id}")).collect();
        let preface = format!("Suppose that {} were put right. ", numbers.join(" and "));
        finding.reason.insert_str(0, &preface);
        example.scenario.overlooked = points;
    }
    judgement
}

/// An error after the game is over costs nothing, but the student should hear of it.
fn late_error_note(error: &Error) -> Option<Note> {
    (!error.kind.is_gap()).then(|| Note {
        line: own_line(error.at),
        text: format!("After the loop, {}.", error_in_words(error)),
    })
}
