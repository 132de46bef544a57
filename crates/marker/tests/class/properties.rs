//! What holds of any sheet.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{PYTHON, read_sheet, sheet};

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_the_csv_crate_writes_is_read_back(
        answers in prop::collection::vec("[a-zé \",;|\t\n(=]{0,30}", 0..8),
        separator in prop::sample::select(&b",;\t|"[..]),
    ) {
        let answers: Vec<&str> = [PYTHON].into_iter().chain(answers.iter().map(String::as_str)).collect();
        let pupils: Vec<[&str; 2]> = answers.iter().map(|&answer| ["Pupil 1", answer]).collect();
        let mut rows: Vec<&[&str]> = vec![&["Name", "Answer"]];
        rows.extend(pupils.iter().map(|row| &row[..]));
        let class = read_sheet(sheet(separator, &rows));
        let read: Vec<&str> = class.submissions.iter().map(|s| s.code.as_str()).collect();
        prop_assert_eq!(read, answers);
    }

    #[test]
    fn any_bytes_give_an_answer_or_a_problem(
        start in prop::sample::select(&["", "Name,Answer\n"][..]),
        rest in prop::collection::vec(prop::sample::select(&b"ab \",;\r\n(=\xe9"[..]), 0..60),
    ) {
        prop_assert!(!read_sheet([start.as_bytes(), &rest].concat()).submissions.is_empty());
    }
}
