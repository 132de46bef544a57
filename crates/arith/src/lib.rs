//! Game expressions: their form, Reverse Polish Notation, evaluation, and a solver.
//!
//! ```
//! use paperone_arith::{Arithmetic, Expression, Grammar};
//!
//! let expression = Expression::parse("1/3 * 5*9", Grammar::STANDARD)?;
//! assert_eq!(expression.rpn().join(" "), "1 3 / 5 * 9 *");
//! assert_eq!(expression.evaluate(Arithmetic::Exact)?.whole(), Some(15));
//! # Ok::<(), paperone_arith::Error>(())
//! ```

mod error;
mod evaluate;
mod expression;
mod form;
mod grammar;
mod operator;
mod shunting_yard;
pub mod solver;
mod token;
mod value;
mod working;

pub use error::{Error, ErrorKind};
pub use expression::Expression;
pub use grammar::{Arithmetic, Grammar};
pub use operator::Operator;
pub use token::Span;
pub use value::Value;
pub use working::{ConversionStep, EvaluationStep, Working};
