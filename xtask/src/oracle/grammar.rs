//! Writes random, well-typed programs from a language's grammar in grammars/.
//!
//! In a template, `@name` stands for a rule, which is expanded, or for a variable, which is
//! declared on first use. `@@` is a number that no other template in the program gets.

use std::collections::BTreeMap;

use paperone_lang::Language;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;
use serde::Deserialize;

/// How deeply a rule's forms may nest.
const MAX_DEPTH: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    /// A whole program, with places for `{subroutines}` and `{calls}`.
    frame: String,
    /// The subroutine `{n}`, with a place for its `{body}`.
    subroutine: String,
    /// Calls subroutine `{n}`, prints any exception's name, and then prints the `{separator}`.
    call: String,
    /// Each variable's declaration.
    variables: BTreeMap<String, String>,
    /// `body` is where a program starts.
    rules: BTreeMap<String, Rule>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Rule {
    /// Choices that cost no depth.
    Flat(Vec<String>),
    /// `forms` are chosen while there is depth left, and `leaves` once there is none.
    Nested {
        leaves: Vec<String>,
        forms: Vec<String>,
    },
}

impl Grammar {
    /// Follows the output of each body in a [program](Self::program).
    pub const SEPARATOR: &str = "<end>";

    pub fn of(language: Language) -> Self {
        let text = match language {
            Language::CSharp => include_str!("grammars/cs.toml"),
            Language::Python => include_str!("grammars/py.toml"),
            Language::VisualBasic => include_str!("grammars/vb.toml"),
        };
        toml::from_str(text).expect("the grammars are tested")
    }

    /// A few statements that print something, after the declarations that they need.
    pub fn body(&self, random: &mut ChaCha8Rng) -> String {
        let mut writer = Writer {
            grammar: self,
            random,
            declared: Vec::new(),
            declarations: String::new(),
            templates: 0,
        };
        let depth = 1 + writer.below(MAX_DEPTH);
        let statements = writer.name("body", depth);
        writer.declarations + &statements
    }

    /// A program that runs each body in turn, as a subroutine of its own.
    pub fn program(&self, bodies: &[String]) -> String {
        let (mut subroutines, mut calls) = (String::new(), String::new());
        for (number, body) in bodies.iter().enumerate() {
            let numbered = |template: &str| template.replace("{n}", &number.to_string());
            subroutines += &fill(&numbered(&self.subroutine), "{body}", body);
            calls += &numbered(&self.call).replace("{separator}", Self::SEPARATOR);
        }
        let program = fill(&self.frame, "{calls}", calls.trim_end());
        fill(&program, "{subroutines}", subroutines.trim_end())
    }
}

struct Writer<'a> {
    grammar: &'a Grammar,
    random: &'a mut ChaCha8Rng,
    declared: Vec<String>,
    declarations: String,
    templates: usize,
}

impl Writer<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn name(&mut self, name: &str, depth: usize) -> String {
        let grammar = self.grammar;
        let (choices, depth) = match grammar.rules.get(name) {
            None => return self.variable(name),
            Some(Rule::Flat(choices)) => (choices, depth),
            Some(Rule::Nested { leaves, .. }) if depth == 0 || self.below(5) == 0 => {
                (leaves, depth)
            }
            Some(Rule::Nested { forms, .. }) => (forms, depth - 1),
        };
        let choice = &choices[self.below(choices.len())];
        self.expand(choice, depth)
    }

    fn variable(&mut self, name: &str) -> String {
        let Some(declaration) = self.grammar.variables.get(name) else {
            panic!("the grammar has no rule or variable `{name}`");
        };
        if !self.declared.iter().any(|declared| declared == name) {
            self.declared.push(name.to_owned());
            let declaration = self.expand(declaration, 0);
            self.declarations += &(declaration + "\n");
        }
        name.to_owned()
    }

    fn expand(&mut self, template: &str, depth: usize) -> String {
        self.templates += 1;
        let template = template.replace("@@", &self.templates.to_string());
        let mut pieces = template.split('@');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_lowercase() && c != '_');
            let (name, rest) = piece.split_at(end.unwrap_or(piece.len()));
            push_indented(&mut text, &self.name(name, depth));
            text += rest;
        }
        text
    }
}

fn fill(template: &str, place: &str, lines: &str) -> String {
    let (before, after) = template.split_once(place).expect("the grammars are tested");
    let mut text = before.to_owned();
    push_indented(&mut text, lines);
    text + after
}

/// Appends `lines`, each indented like the line that `text` ends in.
fn push_indented(text: &mut String, lines: &str) {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    let indent = " ".repeat(last_line.len() - last_line.trim_start().len());
    *text += &lines.replace('\n', &format!("\n{indent}"));
}

#[cfg(test)]
mod tests {
    use rand_chacha::rand_core::SeedableRng;

    use super::*;

    fn program(language: Language, seed: u64) -> String {
        let grammar = Grammar::of(language);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let bodies: Vec<_> = (0..2000).map(|_| grammar.body(&mut random)).collect();
        grammar.program(&bodies)
    }

    #[test]
    fn the_seed_decides_the_program_and_every_place_is_filled() {
        for language in Language::ALL {
            let first = program(language, 1);
            assert!(first == program(language, 1) && first != program(language, 2));
            assert!(!first.contains('@'));
        }
    }
}
