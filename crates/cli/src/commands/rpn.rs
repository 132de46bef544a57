//! `paperone rpn`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use paperone_arith::{Arithmetic, ConversionStep, Error, EvaluationStep, Expression, Working};
use serde::Serialize;

use super::targets::load_rules;
use crate::play::excerpt_with_caret;
use crate::system::exit::usage;
use crate::system::output::{json_line, table};

#[derive(clap::Args)]
pub struct Args {
    /// Whole numbers with + - * / ^ % and brackets. Put it in quotes, for the shell's sake
    #[arg(required = true)]
    expression: Vec<String>,
    /// Use a rule set's grammar and arithmetic, such as exam's floating point
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Steps<'a> {
    rpn: Vec<String>,
    result: String,
    steps: &'a [ConversionStep],
    evaluation: &'a [EvaluationStep],
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let line = args.expression.join(" ");
    let pointed = |error: &Error| format!("{error}\n{}", excerpt_with_caret(&line, error.span));
    let (expression, arithmetic) = match args.rules.as_deref().map(load_rules).transpose()? {
        Some(rules) => (
            Expression::parse(&line, rules.grammar()),
            rules.arithmetic(),
        ),
        None => (Expression::parse_any(&line), Arithmetic::Exact),
    };
    let expression = expression.map_err(|error| usage(pointed(&error)))?;
    let working = expression
        .working(arithmetic)
        .map_err(|error| usage(pointed(&error)))?;

    let out = &mut io::stdout().lock();
    if !args.json {
        write_tables(out, &expression, &working)?;
    }
    let result = working
        .result
        .as_ref()
        .map_err(|error| anyhow!(pointed(error)))?;
    if args.json {
        let steps = Steps {
            rpn: expression.rpn(),
            result: result.to_string(),
            steps: &working.conversion,
            evaluation: &working.evaluation,
        };
        return Ok(json_line(out, &steps)?);
    }
    Ok(writeln!(out, "\nResult: {result}")?)
}

fn write_tables(
    out: &mut impl Write,
    expression: &Expression,
    working: &Working,
) -> io::Result<()> {
    let mut rows = vec![
        ["Token", "Stack", "Output", "Action"]
            .map(String::from)
            .into(),
    ];
    rows.extend(working.conversion.iter().map(|step| {
        vec![
            step.token.clone(),
            step.stack.join(" "),
            step.output.join(" "),
            step.action.clone(),
        ]
    }));
    writeln!(
        out,
        "Converting {expression} (the top of a stack is on the right)\n"
    )?;
    table(out, &rows)?;

    let mut rows = vec![["Token", "Stack", "Action"].map(String::from).into()];
    rows.extend((working.evaluation.iter()).map(|step| {
        vec![
            step.token.clone(),
            step.stack.join(" "),
            step.action.clone(),
        ]
    }));
    writeln!(out, "\nRPN: {}\n", expression.rpn().join(" "))?;
    table(out, &rows)
}
