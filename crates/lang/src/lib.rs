//! A tolerant, observable interpreter for the school subset of C#, Python and VB.NET.
//!
//! [`Program::compile`] never fails: it repairs plain slips, lists what it could not understand,
//! and always gives an [outline](Program::outline). A program is compiled once and run as often
//! as wanted. Each run takes its input from a [`Host`], which is told what the program does.

mod diagnostic;
mod host;
mod language;
mod outline;
mod program;
mod trace;
mod value;

pub use diagnostic::{Budget, Error, ErrorKind, Position, Repair};
pub use host::{Assignment, Comparison, Host, IndexRead, Input, Output, Script, State};
pub use language::{Language, UnknownLanguage};
pub use outline::{LoopKind, Node, NodeId, NodeKind, Operator};
pub use program::{Budgets, Ending, Program, Settings, Source};
pub use trace::{TraceRow, TraceTable, Tracer};
pub use value::{Value, View};
