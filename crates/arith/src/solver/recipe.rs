//! An expression packed into one word, how simple it is, and its text.

use super::hand::{Hand, MAX_NUMBERS};
use crate::Operator;

/// In the order of their discriminants.
const OPERATORS: [Operator; 6] = [
    Operator::Add,
    Operator::Subtract,
    Operator::Multiply,
    Operator::Divide,
    Operator::Remainder,
    Operator::Power,
];
const TOKEN_BITS: u8 = 4;
/// A lone number binds more tightly than any operator.
const NUMBER_RANK: u8 = u8::MAX;

/// An expression over a hand.
///
/// It is printed in exactly the order that it was worked out. No regrouping is needed, because a
/// search meets `a + b - c` as well as `a + (b - c)` and keeps the simpler.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    /// Reverse Polish Notation, last token lowest: positions in the hand, then `OPERATORS`.
    code: u64,
    tokens: u8,
    brackets: u8,
    /// The rank of the last operator.
    rank: u8,
    /// How many fractions, negative values, powers and remainders a reader must follow.
    oddities: u8,
}

impl Recipe {
    pub fn number(position: usize) -> Self {
        Self {
            code: position as u64,
            tokens: 1,
            brackets: 0,
            rank: NUMBER_RANK,
            oddities: 0,
        }
    }

    /// `left operator right`, turned round if that is allowed and simpler or, on a tie, leads
    /// with the longer side.
    #[inline]
    pub fn join(left: Self, operator: Operator, right: Self) -> Self {
        let commutes = matches!(operator, Operator::Add | Operator::Multiply);
        let cost = |left: Self, right: Self| {
            let brackets = bracket_count(left.rank, operator, right.rank);
            (brackets, right.tokens)
        };
        let turn = commutes && cost(right, left) < cost(left, right);
        let (left, right) = if turn { (right, left) } else { (left, right) };
        let operands = left.code << (TOKEN_BITS * right.tokens) | right.code;
        let unusual = matches!(operator, Operator::Remainder | Operator::Power);
        Self {
            code: operands << TOKEN_BITS | (MAX_NUMBERS as u64 + operator as u64),
            tokens: left.tokens + right.tokens + 1,
            brackets: left.brackets + right.brackets + cost(left, right).0,
            rank: operator.rank(),
            oddities: left.oddities + right.oddities + u8::from(unusual),
        }
    }

    pub fn with_oddities(mut self, count: u8) -> Self {
        self.oddities += count;
        self
    }

    pub fn rank(self) -> u8 {
        self.rank
    }

    pub fn has_brackets(self) -> bool {
        self.brackets > 0
    }

    /// Whether there is no point in looking for a simpler one over the same numbers.
    pub fn is_plain(self) -> bool {
        self.brackets == 0 && self.oddities == 0
    }

    /// Orders answers, simplest first.
    pub fn cost(self) -> impl Ord {
        (self.tokens, self.brackets, self.oddities)
    }

    /// Orders operands over the same numbers. The least needs the fewest brackets wherever it
    /// is put, so it is the only one worth keeping.
    pub fn cost_as_operand(self) -> u32 {
        u32::from_be_bytes([0, self.brackets, NUMBER_RANK - self.rank, self.oddities])
    }

    /// The text, with `gap` on either side of each operator.
    pub fn text(self, hand: &Hand, gap: &str) -> String {
        let mut stack: Vec<(String, u8)> = Vec::new();
        for index in (0..self.tokens).rev() {
            let token = (self.code >> (TOKEN_BITS * index)) as usize % (1 << TOKEN_BITS);
            let Some(operator) = token.checked_sub(MAX_NUMBERS).map(|index| OPERATORS[index])
            else {
                stack.push((hand.numbers()[token].to_string(), NUMBER_RANK));
                continue;
            };
            let mut pop = || stack.pop().expect("an operator has two operands");
            let ((right, right_rank), (left, left_rank)) = (pop(), pop());
            let (wrap_left, wrap_right) = needs_brackets(left_rank, operator, right_rank);
            let wrap = |text, wrap| if wrap { format!("({text})") } else { text };
            let (left, right) = (wrap(left, wrap_left), wrap(right, wrap_right));
            let joined = format!("{left}{gap}{}{gap}{right}", operator.symbol());
            stack.push((joined, operator.rank()));
        }
        stack.swap_remove(0).0
    }
}

/// Replaces `best` with a simpler answer, and says whether it did.
pub(super) fn keep_simpler(best: &mut Option<Recipe>, recipe: Recipe) -> bool {
    let simpler = best.is_none_or(|best| recipe.cost() < best.cost());
    if simpler {
        *best = Some(recipe);
    }
    simpler
}

fn needs_brackets(left_rank: u8, operator: Operator, right_rank: u8) -> (bool, bool) {
    let rank = operator.rank();
    if operator == Operator::Power {
        (left_rank <= rank, right_rank < rank)
    } else {
        (left_rank < rank, right_rank <= rank)
    }
}

fn bracket_count(left_rank: u8, operator: Operator, right_rank: u8) -> u8 {
    let (left, right) = needs_brackets(left_rank, operator, right_rank);
    u8::from(left) + u8::from(right)
}
