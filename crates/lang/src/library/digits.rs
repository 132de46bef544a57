//! A number's decimal digits, from which both libraries lay out their formats.

/// The value is `0.DIGITS` times ten to the `point`.
#[derive(Clone)]
pub struct Digits {
    pub negative: bool,
    /// With no zeros at either end, so empty for zero.
    digits: String,
    pub point: i32,
}

impl Digits {
    /// Reads what Rust writes for a number, such as `-12.50` or `1.25e-3`.
    pub fn parse(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let unsigned = mantissa.trim_start_matches('-');
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let all = format!("{whole}{fraction}");
        let significant = all.trim_start_matches('0');
        let point =
            significant.len() as i32 - fraction.len() as i32 + exponent.parse().unwrap_or(0);
        let digits = significant.trim_end_matches('0').to_owned();
        Self {
            negative: text.starts_with('-'),
            point: if digits.is_empty() { 0 } else { point },
            digits,
        }
    }

    /// The fewest digits that give a finite real back.
    pub fn shortest(real: f64) -> Self {
        let shortest = Self::parse(&format!("{real:e}"));
        if shortest.count() < 16 {
            return shortest;
        }
        // Between two that are equally near, Rust takes the greater and the languages the even.
        let even = format!("{real:.*e}", shortest.digits.len() - 1);
        if even.parse() == Ok(real) {
            Self::parse(&even)
        } else {
            shortest
        }
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn count(&self) -> i32 {
        self.digits.len() as i32
    }

    /// Keeps so many significant digits, rounding a half away from zero.
    pub fn round(&mut self, kept: i32) {
        let up = usize::try_from(kept).is_ok_and(|kept| {
            self.digits
                .as_bytes()
                .get(kept)
                .is_some_and(|&next| next >= b'5')
        });
        self.digits.truncate(kept.max(0) as usize);
        let length = self
            .digits
            .trim_end_matches(if up { '9' } else { '0' })
            .len();
        self.digits.truncate(length);
        if up {
            let last = self.digits.pop();
            self.point += i32::from(last.is_none());
            self.digits
                .push(last.map_or('1', |last| char::from(last as u8 + 1)));
        }
    }

    fn digit(&self, index: i32) -> char {
        usize::try_from(index)
            .ok()
            .and_then(|index| self.digits.as_bytes().get(index))
            .map_or('0', |&digit| digit.into())
    }

    /// The digits before the point, which are none for a number below one.
    pub fn whole(&self) -> String {
        (0..if self.is_zero() { 0 } else { self.point })
            .map(|index| self.digit(index))
            .collect()
    }

    /// The digits after the point, with zeros to make at least `least`.
    pub fn fraction(&self, least: i32) -> String {
        let places = if self.is_zero() {
            least
        } else {
            least.max(self.count() - self.point)
        };
        (0..places)
            .map(|place| self.digit(self.point + place))
            .collect()
    }

    /// Such as `12.5`, with no sign and at least `places` decimal places.
    pub fn fixed(&self, places: i32) -> String {
        let fraction = self.fraction(places);
        format!(
            "{:0>1}{}{fraction}",
            self.whole(),
            if fraction.is_empty() { "" } else { "." }
        )
    }

    /// Such as `1.25e+01`, with no sign, at least `places` decimal places, and an exponent of at
    /// least `width` digits.
    pub fn scientific(&self, places: i32, letter: char, width: usize) -> String {
        let exponent = if self.is_zero() { 0 } else { self.point - 1 };
        let mantissa = Self {
            point: 1,
            ..self.clone()
        }
        .fixed(places);
        format!(
            "{mantissa}{letter}{}{:0>width$}",
            if exponent < 0 { '-' } else { '+' },
            exponent.abs()
        )
    }

    /// Fixed, unless the number is tiny or has more than `limit` whole digits.
    pub fn general(&self, limit: i32, places: i32, letter: char) -> String {
        if self.is_zero() || (-3..=limit).contains(&self.point) {
            self.fixed(places)
        } else {
            self.scientific(0, letter, 2)
        }
    }

    pub fn sign(&self) -> &'static str {
        if self.negative { "-" } else { "" }
    }
}

/// Puts `separator` between the thousands of a number that has no sign.
pub fn grouped(number: &str, separator: char) -> String {
    let whole = number
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(number.len());
    let mut text = String::new();
    for (index, c) in number.char_indices() {
        if index > 0 && index < whole && (whole - index) % 3 == 0 {
            text.push(separator);
        }
        text.push(c);
    }
    text
}
