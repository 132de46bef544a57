//! Tests of the row question's marks and of the evidence for them.

mod evidence;
mod labelled;
mod mutants;
mod referee;
mod robustness;

use std::sync::LazyLock;

use paperone_marker::Question;

static ROW: LazyLock<Question> = LazyLock::new(|| Question::built_in("row").unwrap());
