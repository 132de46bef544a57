//! Rule sets as TOML: the built-in ones, and a teacher's changes to one of them.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::rules::{Rules, Settings};
use crate::words::{list, quoted};
use crate::{SetupError, require};

const VERSION: u32 = 1;
/// Each built-in set's name, purpose and file.
const BUILT_IN: [(&str, &str, &str); 3] = [
    (
        "standard",
        "The game as it was meant: brackets, exact fractions and explanations.",
        include_str!("../../rules/standard.toml"),
    ),
    (
        "exam",
        "The exam's program as it was shipped, quirks and all.",
        include_str!("../../rules/exam.toml"),
    ),
    (
        "sprint",
        "The standard game over 30 turns: a contest that fits in a lesson.",
        include_str!("../../rules/sprint.toml"),
    ),
];

/// Where a key's value goes.
enum Field<'a> {
    Text(&'a mut String),
    Number(&'a mut u32),
    Switch(&'a mut bool),
    /// A number, for which `true` is 1 and `false` is 0.
    Count(&'a mut u32),
}

fn fields(settings: &mut Settings) -> [(&'static str, Field<'_>); 17] {
    [
        ("name", Field::Text(&mut settings.name)),
        ("min_target", Field::Number(&mut settings.min_target)),
        ("max_target", Field::Number(&mut settings.max_target)),
        ("min_number", Field::Number(&mut settings.min_number)),
        ("max_number", Field::Number(&mut settings.max_number)),
        ("hand_size", Field::Number(&mut settings.hand_size)),
        ("large_numbers", Field::Count(&mut settings.large_numbers)),
        ("queue_size", Field::Number(&mut settings.queue_size)),
        ("empty_slots", Field::Number(&mut settings.empty_slots)),
        (
            "points_per_target",
            Field::Number(&mut settings.points_per_target),
        ),
        ("turn_cost", Field::Number(&mut settings.turn_cost)),
        ("operand_bonus", Field::Number(&mut settings.operand_bonus)),
        ("brackets", Field::Switch(&mut settings.brackets)),
        ("power", Field::Switch(&mut settings.power)),
        ("remainder", Field::Switch(&mut settings.remainder)),
        ("free_typos", Field::Switch(&mut settings.free_typos)),
        ("turn_limit", Field::Number(&mut settings.turn_limit)),
    ]
}

impl Rules {
    /// The game as it was meant.
    pub fn standard() -> Self {
        Self::built_in("standard").expect("it is built in")
    }

    /// The program as it was shipped.
    pub fn exam() -> Self {
        Self::built_in("exam").expect("it is built in")
    }

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, ..)| name)
    }

    /// What a built-in set is for, in a sentence. A teacher's set has none.
    pub fn about(&self) -> Option<&'static str> {
        let is_this = |name| Self::built_in(name).as_ref() == Some(self);
        BUILT_IN
            .into_iter()
            .find(|(name, ..)| is_this(name))
            .map(|(_, about, _)| about)
    }

    /// The built-in set of this name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, _, text) = BUILT_IN
            .into_iter()
            .find(|(known, ..)| known.eq_ignore_ascii_case(name))?;
        let mut settings = Settings {
            exam_quirks: name == "exam",
            ..Settings::default()
        };
        for text in [BUILT_IN[0].2, text] {
            let applied = RuleFile::parse(text).and_then(|file| file.apply(&mut settings));
            applied.expect("the built-in rule files are valid");
        }
        Some(Self(settings))
    }

    /// Reads a teacher's file. An error names the key at fault, and its line where it has one.
    pub fn from_toml(text: &str) -> Result<Self, SetupError> {
        let file = RuleFile::parse(text)?;
        let mut settings = file.base()?.0;
        settings.name = "custom".into();
        file.apply(&mut settings)?;
        Self::checked(settings)
    }
}

struct RuleFile<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> RuleFile<'a> {
    fn parse(text: &'a str) -> Result<Self, SetupError> {
        let table = DeTable::parse(text)
            .map_err(|error| SetupError(error.to_string().trim_end().into()))?;
        let file = Self {
            text,
            table: table.into_inner(),
        };
        if let Some(value) = file.table.get("version") {
            let version = whole_number(value.get_ref()).filter(|&version| version > 0);
            let version = version.ok_or_else(|| file.fault(value, "version must be 1"))?;
            require!(
                version <= VERSION,
                "it has format version {version}, from a newer paperone; this one reads version {VERSION}"
            );
        }
        Ok(file)
    }

    fn base(&self) -> Result<Rules, SetupError> {
        let Some(value) = self.table.get("base") else {
            return Ok(Rules::standard());
        };
        value
            .get_ref()
            .as_str()
            .and_then(|name| Rules::built_in(name.trim()))
            .ok_or_else(|| {
                let names = list(Rules::built_in_names().map(quoted));
                self.fault(value, &format!("base must be one of {names}"))
            })
    }

    fn apply(&self, settings: &mut Settings) -> Result<(), SetupError> {
        let mut fields = fields(settings);
        for (key, value) in &self.table {
            let key: &str = key.get_ref();
            match fields.iter_mut().find(|(name, _)| *name == key) {
                Some((_, field)) => field
                    .set(value.get_ref())
                    .map_err(|wanted| self.fault(value, &format!("{key} must be {wanted}")))?,
                None if key == "base" || key == "version" => {}
                None => {
                    let known = ["base", "version"]
                        .into_iter()
                        .chain(fields.map(|(name, _)| name));
                    return Err(self.fault(value, &unknown_key(key, &known.collect::<Vec<_>>())));
                }
            }
        }
        Ok(())
    }

    fn fault(&self, value: &Spanned<DeValue>, reason: &str) -> SetupError {
        let line = self.text[..value.span().start].matches('\n').count() + 1;
        SetupError(format!("line {line}: {reason}"))
    }
}

impl Field<'_> {
    /// Stores the value, or says what kind was wanted.
    fn set(&mut self, value: &DeValue) -> Result<(), &'static str> {
        const WHOLE: &str = "a whole number from 0 to 1000000, without quotes";
        match self {
            Self::Text(text) => **text = value.as_str().ok_or("text in quotes")?.into(),
            Self::Switch(on) => **on = value.as_bool().ok_or("true or false, without quotes")?,
            Self::Number(number) => **number = whole_number(value).ok_or(WHOLE)?,
            Self::Count(count) => {
                **count = value
                    .as_bool()
                    .map(u32::from)
                    .or(whole_number(value))
                    .ok_or(WHOLE)?;
            }
        }
        Ok(())
    }
}

fn whole_number(value: &DeValue) -> Option<u32> {
    let integer = value.as_integer()?;
    u32::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn unknown_key(key: &str, known: &[&str]) -> String {
    let lower = key.to_lowercase();
    let close = known
        .iter()
        .find(|name| strsim::damerau_levenshtein(&lower, name) <= 2);
    match close {
        Some(name) => format!("unknown key {key:?}: did you mean {name}?"),
        None => format!("unknown key {key:?}: the keys are {}", list(known)),
    }
}
