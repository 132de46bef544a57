//! The quickest way through Countdown's own shape of question: five or six numbers, and every
//! target of up to three digits.
//!
//! The parts one short of the hand, whose tables would be by far the largest, get only outlines.
//! Then each last step is tried in its cheapest way, starting with those that make most targets.
//! In a step, `a` is a value of the smaller side of a split and `b` a value of the larger.

use super::bits::{Outline, TargetBits};
use super::store::Tables;
use super::table::Table;
use crate::solver::hand::{Hand, Part};

/// The lowest and highest targets not yet made.
type Span = (u64, u64);

pub(super) fn can_take(hand: &Hand, highest: u64) -> bool {
    let is_small = |&value: &u64| value < TargetBits::LIMIT;
    (5..=6).contains(&hand.len()) && is_small(&highest) && hand.numbers().iter().all(is_small)
}

/// The targets from `lowest` to `highest` that can be made, and every value outside them.
pub(super) fn reach(tables: &mut Tables, lowest: u64, highest: u64) -> TargetBits {
    tables.grow_to(tables.hand.len() - 2);
    tables.add_outlines();
    let mut made = TargetBits::outside(lowest, highest);
    add_last_steps(tables, &mut made);
    made
}

/// Returns `None` as soon as no gap is left.
fn add_last_steps(tables: &Tables, made: &mut TargetBits) -> Option<()> {
    let hand = tables.hand;
    let splits = hand.splits(hand.parts(hand.len())[0]);
    let (lone_numbers, others) = splits.split_at(hand.parts(1).len());
    for &(number, rest) in lone_numbers {
        let (a, outline) = (tables.of(number).largest, tables.outline(rest));
        made.add_all(&outline.0);
        made.add_raised(outline, a);
        made.add_lowered(outline, a);
    }
    let span = made.gaps()?;
    for &(small, large) in others {
        add_sums(tables.of(small), tables.of(large), span, made);
        add_products(tables.of(small), tables.of(large), span, made);
    }
    for &(number, rest) in lone_numbers {
        let a = tables.of(number).largest;
        add_from_outline(a, tables.outline(rest), made.gaps()?, made);
        add_beyond_outline(a, tables, rest, made.gaps()?, made);
    }
    Some(())
}

/// `b + a`, `b - a` and `a - b`.
fn add_sums(small: &Table, large: &Table, (lowest, highest): Span, made: &mut TargetBits) {
    for &a in small.terms() {
        if a >= TargetBits::LIMIT {
            for b in large.down_to(a - highest) {
                made.add(a.abs_diff(b));
            }
            continue;
        }
        if large.largest + a >= lowest && a < highest {
            made.add_raised(&large.low, a);
        }
        if large.largest >= lowest + a {
            made.add_lowered(&large.low, a);
        }
        for b in large.up_to(a.saturating_sub(lowest)) {
            made.add(a - b);
        }
    }
}

/// `b * a`, `b / a` and `a / b`.
fn add_products(small: &Table, large: &Table, (lowest, highest): Span, made: &mut TargetBits) {
    for &a in small.factors() {
        for b in large.values.iter().take_while(|&b| a * b <= highest) {
            made.add(a * b);
        }
    }
    let leaves_a_target = |&&a: &&u64| lowest * a <= large.largest;
    for &a in small.factors().iter().take_while(leaves_a_target) {
        for b in large.down_to(lowest * a) {
            made.add_if(b / a, b.is_multiple_of(a));
        }
    }
    for a in small.down_to(2 * lowest) {
        for b in large.up_to(a / lowest).filter(|&b| a.is_multiple_of(b)) {
            made.add(a / b);
        }
    }
}

/// The steps with a lone number that a shift cannot take: `a - b`, `a / b`, `b * a` and `b / a`.
fn add_from_outline(a: u64, outline: &Outline, (lowest, highest): Span, made: &mut TargetBits) {
    for target in lowest..a.min(highest + 1) {
        let is_quotient = a.is_multiple_of(target) && outline.contains(a / target);
        made.add_if(target, is_quotient || outline.contains(a - target));
    }
    if a > 1 {
        for b in lowest.div_ceil(a)..highest / a + 1 {
            made.add_if(a * b, outline.contains(b));
        }
        made.fill_gaps(Outline::LIMIT / a, |target| outline.contains(target * a));
    }
}

/// `b / a`, where `b` is too large for the outline of `rest`.
fn add_beyond_outline(a: u64, tables: &Tables, rest: Part, span: Span, made: &mut TargetBits) {
    let (least, most) = (Outline::LIMIT.max(span.0 * a), span.1 * a);
    if least <= most {
        tables.each_value(rest, least, most, &mut |b| {
            made.add_if(b / a, b.is_multiple_of(a));
        });
    }
}
