//! Hands, ranges and rule names as people type them.

use paperone_arith::solver::{Error, Rules, Targets, parse_numbers, parse_target_and_numbers};

#[test]
fn any_usual_separator_gives_the_same_hand() {
    for text in [
        "3 100 6",
        " 3\t100\u{a0}6 ",
        "3,100,6,,",
        "3, 100, 6",
        "3;100;6",
        "3.0 100.00 6",
        "\"3\",\"100\",\"06\"",
    ] {
        assert_eq!(parse_numbers(text), Ok(vec![3, 100, 6]), "{text}");
    }
    assert_eq!(parse_numbers("25,100"), Ok(vec![25, 100]));
    assert_eq!(parse_target_and_numbers("-4: 2 6"), Ok((-4, vec![2, 6])));
    assert_eq!(parse_target_and_numbers(",2,6"), Err(Error::NoTarget));
}

#[test]
fn a_separator_that_may_mark_thousands_is_not_guessed_at() {
    for text in [
        "1,000",
        "2,500 3",
        "\"2,500\",3",
        "3;2,500",
        "5,1,000,7",
        "1 250;3",
    ] {
        assert!(
            matches!(parse_numbers(text), Err(Error::Thousands(_))),
            "{text}"
        );
    }
}

#[test]
fn what_is_not_a_number_is_named() {
    for field in ["-3", "2.5", "7.000", "ten", "18446744073709551616"] {
        let refusal = Err(Error::NotANumber(field.to_owned()));
        assert_eq!(parse_numbers(&format!("1 {field}")), refusal);
    }
}

#[test]
fn ranges_may_be_negative_but_not_backwards_or_vast() {
    assert_eq!("100 – 999".parse(), Targets::new(100, 999));
    assert_eq!("-9--3".parse().map(Targets::values), Ok(-9..=-3));
    assert_eq!("1-1000000".parse().map(Targets::count), Ok(1_000_000));
    assert_eq!("0-1000000".parse::<Targets>(), Err(Error::RangeTooWide));
    assert_eq!(Targets::new(i64::MIN, i64::MAX), Err(Error::RangeTooWide));
    assert_eq!("9-3".parse::<Targets>(), Err(Error::BackwardRange));
    assert_eq!(
        "9".parse::<Targets>(),
        Err(Error::NotARange("9".to_owned()))
    );
}

#[test]
fn rules_are_found_by_name() {
    for &rules in Rules::ALL {
        assert_eq!(rules.name().to_uppercase().parse(), Ok(rules));
    }
    assert!("chess".parse::<Rules>().is_err());
}
