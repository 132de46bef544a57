//! Cases small enough to check by hand.

use paperone_arith::{Arithmetic, ErrorKind, Expression, Grammar};

fn exact(line: &str) -> Result<String, ErrorKind> {
    let value = Expression::parse_any(line).and_then(|e| e.evaluate(Arithmetic::Exact));
    value.map(|value| value.to_string()).map_err(|e| e.kind)
}

#[test]
fn ranks_and_associativity() {
    for (line, rpn, value) in [
        ("2+3*8", "2 3 8 * +", "26"),
        ("8-3-2", "8 3 - 2 -", "3"),
        ("512/8/2", "512 8 / 2 /", "32"),
        ("(2+3)*8", "2 3 + 8 *", "40"),
        ("2^3^2", "2 3 2 ^ ^", "512"),
        ("2*7%4", "2 7 * 4 %", "2"),
        ("007 ÷ 2", "7 2 /", "7/2"),
        ("2 x 3 × 4 − 25", "2 3 * 4 * 25 -", "-1"),
        ("(1-8)%3", "1 8 - 3 %", "-1"),
        ("2^(1-3)", "2 1 3 - ^", "1/4"),
        ("0^0", "0 0 ^", "1"),
        ("(0-1)^99999999999", "0 1 - 99999999999 ^", "-1"),
        ("00", "0", "0"),
    ] {
        assert_eq!(Expression::parse_any(line).unwrap().rpn().join(" "), rpn);
        assert_eq!(exact(line).unwrap(), value, "{line}");
    }
}

#[test]
fn faults_of_form_have_a_place() {
    for (line, kind, start) in [
        ("  ", ErrorKind::Empty, 0),
        ("2+*3", ErrorKind::MissingNumber, 2),
        ("2×3+", ErrorKind::MissingNumber, 4),
        ("-2+3", ErrorKind::LeadingMinus, 0),
        ("2 3", ErrorKind::MissingOperator, 2),
        ("2(3+4)", ErrorKind::MissingOperator, 1),
        ("2*(3+4", ErrorKind::UnclosedBracket, 2),
        ("2+3)", ErrorKind::UnopenedBracket, 3),
        ("2+()", ErrorKind::MissingNumber, 3),
        ("(23)", ErrorKind::LoneNumber, 1),
        ("1.5*2", ErrorKind::DecimalPoint, 1),
        ("2^3", ErrorKind::NotInTheseRules("^"), 1),
        ("2+٣", ErrorKind::UnknownCharacter('٣'), 2),
    ] {
        let error = Expression::parse(line, Grammar::STANDARD).unwrap_err();
        assert_eq!((error.kind, error.span.start), (kind, start), "{line}");
    }
}

#[test]
fn faults_of_arithmetic() {
    assert_eq!(exact("1/(2-2)"), Err(ErrorKind::DivisionByZero));
    assert_eq!(exact("1%0"), Err(ErrorKind::DivisionByZero));
    assert_eq!(exact("0^(0-1)"), Err(ErrorKind::DivisionByZero));
    assert_eq!(exact("4^(1/2)"), Err(ErrorKind::FractionalPower));
    assert_eq!(exact("7/2%2"), Err(ErrorKind::FractionalRemainder));
}

#[test]
fn limits_fall_where_they_are_stated() {
    assert_eq!(exact("10^999").unwrap().len(), 1000);
    for too_large in ["10^1000", "9^9^9^9", "(1/2)^9999", "10^999*10"] {
        assert_eq!(exact(too_large), Err(ErrorKind::TooLarge));
    }
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(exact(&nested(100)).unwrap(), "1");
    assert_eq!(exact(&nested(101)), Err(ErrorKind::TooDeep));
    assert_eq!(exact(&"0".repeat(1000)).unwrap(), "0");
    assert_eq!(exact(&"0".repeat(1001)), Err(ErrorKind::TooLong(1000)));
}

#[test]
fn floating_point_misses_what_fractions_hit() {
    let whole = |line, arithmetic| {
        let expression = Expression::parse(line, Grammar::EXAM).unwrap();
        expression.evaluate(arithmetic).unwrap().whole()
    };
    assert_eq!(whole("1/3*5*9", Arithmetic::Exact), Some(15));
    assert_eq!(whole("1/3*5*9", Arithmetic::Float), None);
    assert_eq!(whole("1/3*3", Arithmetic::Float), Some(1));
    assert_eq!(whole("2/0", Arithmetic::Float), None);
    assert_eq!(whole("0/0", Arithmetic::Float), None);
}

#[test]
fn the_working_shows_both_stacks() {
    let expression = Expression::parse_any("8/(3-1)+1/2").unwrap();
    let working = expression.working(Arithmetic::Exact).unwrap();
    let conversion: Vec<String> = (working.conversion.iter())
        .map(|step| {
            format!(
                "{}|{}|{}",
                step.token,
                step.stack.concat(),
                step.output.concat()
            )
        })
        .collect();
    assert_eq!(
        conversion.join(" "),
        "8||8 /|/|8 (|/(|8 3|/(|83 -|/(-|83 1|/(-|831 )|/|831- +|+|831-/ 1|+|831-/1 \
         /|+/|831-/1 2|+/|831-/12 end||831-/12/+"
    );
    let stacks: Vec<String> = working
        .evaluation
        .iter()
        .map(|s| s.stack.join(" "))
        .collect();
    assert_eq!(
        stacks,
        [
            "8", "8 3", "8 3 1", "8 2", "4", "4 1", "4 1 2", "4 1/2", "9/2"
        ]
    );
    assert_eq!(
        working.evaluation[8].action,
        "Pop 1/2 and 4; push 4 + (1/2) = 9/2"
    );
}
