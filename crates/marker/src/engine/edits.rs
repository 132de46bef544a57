//! The small edits that would undo a typical slip, found in the text of any of the languages.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use paperone_lang::Language;

/// Each token, and the tokens that are often meant when it is written.
const CONFUSED: [(&str, &[&str]); 22] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">="]),
    (">", &[">=", "<"]),
    (">=", &[">", "<="]),
    ("==", &["!=", ">="]),
    ("!=", &["=="]),
    ("<>", &["="]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("andalso", &["OrElse"]),
    ("orelse", &["AndAlso"]),
    ("true", &["False"]),
    ("false", &["True"]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("+=", &["="]),
    ("=+", &["+="]),
    ("until", &["While"]),
];

/// Words that give a length, which is often one more than is wanted.
const LENGTHS: [&str; 4] = ["len", "length", "count", "getlength"];

/// A change to some code. Nearly all replace one stretch of it.
pub struct Edit(Vec<(Range<usize>, String)>);

impl Edit {
    pub fn apply(&self, code: &str) -> String {
        let mut edited = code.to_owned();
        for (range, text) in self.0.iter().rev() {
            edited.replace_range(range.clone(), text);
        }
        edited
    }

    /// The line of the first change, and the text that it replaces.
    pub fn place<'a>(&self, code: &'a str) -> (u32, &'a str) {
        let range = self.0[0].0.clone();
        let line = code[..range.start].matches('\n').count() + 1;
        (line as u32, &code[range])
    }
}

/// Every edit worth trying, likeliest first. `model` supplies numbers that may have been meant.
pub fn all(language: Language, code: &str, model: &str) -> Vec<Edit> {
    let own = Tokens::new(language, code);
    let model = Tokens::new(language, model);
    let (mut missing, present) = (model.numbers(), own.numbers());
    missing.retain(|number| !present.contains(number));

    let places = || 0..own.spans.len();
    let mut edits = Vec::from_iter(own.unconverted_input());
    edits.extend(places().flat_map(|at| own.confusions(at)));
    edits.extend(places().flat_map(|at| own.off_by_one(at, &missing)));
    let repeats = repeated(&edits, code);
    // Of two edits that would both do, the one to name is where the answer leaves the model.
    let usual: BTreeSet<&str> = (0..model.spans.len()).map(|at| model.text(at)).collect();
    edits.sort_by_cached_key(|edit| usual.contains(edit.place(code).1));
    edits.extend(places().filter_map(|at| own.index_slips(at)).flatten());
    edits.extend(places().filter_map(|at| own.joined_number(at)));
    edits.extend(places().filter_map(|at| own.digit_as_code(at)));
    edits.extend(places().filter_map(|at| own.whole_for_real(at)));
    edits.extend(repeats);
    edits
}

/// The same slip made in every place where it could be is still one slip.
fn repeated(edits: &[Edit], code: &str) -> Vec<Edit> {
    let mut alike: BTreeMap<(&str, &str), Vec<_>> = BTreeMap::new();
    for Edit(changes) in edits {
        if let [change @ (range, text)] = &changes[..] {
            let key = (&code[range.clone()], text.as_str());
            alike.entry(key).or_default().push(change.clone());
        }
    }
    let groups = alike.into_values().filter(|changes| changes.len() > 1);
    groups.map(Edit).collect()
}

/// The tokens of some code. A string is one token, and comments are left out.
struct Tokens<'a> {
    language: Language,
    code: &'a str,
    spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    fn new(language: Language, code: &'a str) -> Self {
        let comment = match language {
            Language::CSharp => "//",
            Language::Python => "#",
            Language::VisualBasic => "'",
        };
        let mut spans = Vec::new();
        let mut start = 0;
        while let Some(first) = code[start..].chars().next() {
            let rest = &code[start..];
            let length = if rest.starts_with(comment) {
                rest.find('\n').unwrap_or(rest.len())
            } else {
                token_length(rest, first)
            };
            if !first.is_whitespace() && !rest.starts_with(comment) {
                spans.push(start..start + length);
            }
            start += length;
        }
        Self {
            language,
            code,
            spans,
        }
    }

    fn text(&self, at: usize) -> &'a str {
        self.spans.get(at).map_or("", |s| &self.code[s.clone()])
    }

    fn number(&self, at: usize) -> Option<f64> {
        let text = self.text(at);
        text.starts_with(|c: char| c.is_ascii_digit())
            .then(|| text.parse().ok())?
    }

    fn numbers(&self) -> Vec<f64> {
        let mut numbers: Vec<f64> = (0..self.spans.len())
            .filter_map(|n| self.number(n))
            .collect();
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        numbers
    }

    /// Replaces the tokens from `first` to `last`; `{}` in the new text stands for the old.
    fn change(&self, first: usize, last: usize, text: &str) -> (Range<usize>, String) {
        let range = self.spans[first].start..self.spans[last].end;
        let text = text.replace("{}", &self.code[range.clone()]);
        (range, text)
    }

    fn edit(&self, first: usize, last: usize, text: &str) -> Edit {
        Edit(vec![self.change(first, last, text)])
    }

    /// The bracket that closes the one at `open`.
    fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let is_open = |at| matches!(self.text(at), "(" | "[");
        (open..self.spans.len())
            .find(|&at| {
                depth += i32::from(is_open(at)) - i32::from(matches!(self.text(at), ")" | "]"));
                depth == 0
            })
            .filter(|_| is_open(open))
    }

    fn confusions(&self, at: usize) -> Vec<Edit> {
        let text = self.text(at);
        let confused = CONFUSED.iter().find(|(t, _)| t.eq_ignore_ascii_case(text));
        let meant = match confused {
            Some(&(_, meant)) => meant,
            None if text == "=" && self.language == Language::VisualBasic => &["<>"],
            None => &[],
        };
        let edit = |meant: &&str| match self.language {
            Language::CSharp => self.edit(at, at, &meant.to_lowercase()),
            _ => self.edit(at, at, meant),
        };
        meant.iter().map(edit).collect()
    }

    fn off_by_one(&self, at: usize, missing: &[f64]) -> Vec<Edit> {
        if let Some(number) = self.number(at) {
            let mut meant = vec![number - 1.0, number + 1.0];
            meant.extend(missing.iter().filter(|n| (*n - number).abs() != 1.0));
            let edit = |n: f64| self.edit(at, at, &n.to_string());
            return meant.into_iter().map(edit).collect();
        }
        let is_call = self.text(at + 1) == "(" || self.text(at.wrapping_sub(1)) == ".";
        if is_call && LENGTHS.contains(&&*self.text(at).to_lowercase()) {
            let last = self.closing(at + 1).unwrap_or(at);
            return vec![self.edit(at, last, "{} - 1")];
        }
        Vec::new()
    }

    /// The indexes of `a[x][y]` or `a[x, y]` the wrong way round, or one counted from 1.
    fn index_slips(&self, open: usize) -> Option<[Edit; 3]> {
        let is_index = self.text(open) == "[" || self.language == Language::VisualBasic;
        let close = self.closing(open).filter(|_| is_index)?;
        let (first, second) = match self.closing(close + 1) {
            Some(end) => (open + 1..close, close + 2..end),
            None => {
                let comma = (open..close).find(|&at| self.text(at) == ",")?;
                (open + 1..comma, comma + 1..close)
            }
        };
        let span = |tokens: Range<usize>| {
            let spans = self.spans.get(tokens)?;
            Some(spans.first()?.start..spans.last()?.end)
        };
        let (first, second) = (span(first)?, span(second)?);
        let between = &self.code[first.end..second.start];
        let whole = first.start..second.end;
        let (x, y) = (&self.code[first], &self.code[second]);
        let meant = [
            format!("{y}{between}{x}"),
            format!("{x} - 1{between}{y}"),
            format!("{x}{between}{y} - 1"),
        ];
        Some(meant.map(|text| Edit(vec![(whole.clone(), text)])))
    }

    /// Python's `input()` with no `int()`, however many times it is forgotten.
    fn unconverted_input(&self) -> Option<Edit> {
        let mut changes = Vec::new();
        let mut at = 1;
        while at < self.spans.len() && self.language == Language::Python {
            let is_bare = self.text(at) == "input" && self.text(at - 1) == "=";
            if let Some(close) = is_bare.then(|| self.closing(at + 1)).flatten() {
                changes.push(self.change(at, close, "int({})"));
                at = close;
            }
            at += 1;
        }
        (!changes.is_empty()).then_some(Edit(changes))
    }

    /// C#'s `Convert.ToInt32(text[1])`, which gives a digit's character code and not its value.
    fn digit_as_code(&self, at: usize) -> Option<Edit> {
        let is_conversion = self.text(at) == "Convert" && self.text(at + 2) == "ToInt32";
        let close = is_conversion.then(|| self.closing(at + 3))??;
        (self.text(close - 1) == "]").then(|| self.edit(at, close, "({} - 48)"))
    }

    /// A variable that is declared as a whole number, and so loses a fraction.
    fn whole_for_real(&self, at: usize) -> Option<Edit> {
        let real = match (self.language, &*self.text(at).to_lowercase()) {
            (Language::CSharp, "int") => "double",
            (Language::VisualBasic, "integer") => "Double",
            _ => return None,
        };
        Some(self.edit(at, at, real))
    }

    /// Python's `"Total " + total` with no `str()`.
    fn joined_number(&self, at: usize) -> Option<Edit> {
        let is_string = |at: usize| self.text(at).starts_with(['"', '\'']);
        let is_name = self.text(at).starts_with(char::is_alphabetic);
        let last = self.closing(at + 1).unwrap_or(at);
        let last = self.closing(last + 1).unwrap_or(last);
        let follows = at >= 2 && self.text(at - 1) == "+" && is_string(at - 2);
        let precedes = self.text(last + 1) == "+" && is_string(last + 2);
        (self.language == Language::Python && is_name && (follows || precedes))
            .then(|| self.edit(at, last, "str({})"))
    }
}

fn token_length(rest: &str, first: char) -> usize {
    let until = |stops: &dyn Fn(char) -> bool| rest.find(stops).unwrap_or(rest.len());
    let is_pair = |pair: &str| {
        ["++", "--", "//", "=>"].contains(&pair) || CONFUSED.iter().any(|c| c.0 == pair)
    };
    match first {
        '"' | '\'' => rest[1..]
            .find([first, '\n'])
            .map_or(rest.len(), |end| end + 2),
        '0'..='9' => until(&|c| !c.is_ascii_digit() && c != '.'),
        _ if first.is_alphabetic() || first == '_' => until(&|c| !c.is_alphanumeric() && c != '_'),
        _ if rest.get(..2).is_some_and(is_pair) => 2,
        _ => first.len_utf8(),
    }
}
