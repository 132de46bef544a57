//! The nearest whole number to a target that a search has met so far.

/// Further from any target than the sum of any hand, which is always a whole number.
const FAR: i128 = 1 << 100;

pub(super) struct Nearest {
    target: i128,
    pub value: i128,
}

impl Nearest {
    pub fn to(target: i64) -> Self {
        Self {
            target: target.into(),
            value: FAR,
        }
    }

    /// The lowest and highest values that would be better. The lower wins a tie.
    pub fn nearer(&self) -> Option<(i128, i128)> {
        let distance = (self.value - self.target).abs();
        let lowest = self.target - distance + i128::from(self.value < self.target);
        (distance > 0).then_some((lowest, self.target + distance - 1))
    }

    pub fn consider(&mut self, value: i128) {
        let better = |(lowest, highest)| (lowest..=highest).contains(&value);
        if self.nearer().is_some_and(better) {
            self.value = value;
        }
    }
}
