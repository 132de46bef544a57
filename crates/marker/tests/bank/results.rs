//! The kinds of result that a teacher's question can have and the bank does not use.

use paperone_lang::Language;
use paperone_marker::Question;

fn total(file: &str, language: Language, code: &str) -> u32 {
    let text = format!("format = 1\ntitle = 'T'\nstatement = 'S'\n{file}");
    let question = Question::parse("sample", &text).unwrap();
    question.mark(language, code).total
}

#[test]
fn a_text_is_found_among_wording_but_not_in_a_fixed_list() {
    let file = r#"
        texts = ["day"]
        model.python = 'print(["Mon", "Tue", "Wed"][int(input())])'
        [[point]]
        text = "The day is output."
        check = "day"
        cases = [{ input = 0 }, { input = 1 }, { input = 2 }]
    "#;
    let mark = |code| total(file, Language::Python, code);
    let days = "days = ['Mon', 'Tue', 'Wed']\nprint(days)\nn = int(input())\n";
    assert_eq!(
        mark(format!("{days}print('It is', days[n] + '.')").as_str()),
        1
    );
    assert_eq!(total(file, Language::Python, days), 0);
    assert_eq!(
        total(
            file,
            Language::Python,
            &format!("{days}print(days[n] + 'day')")
        ),
        0
    );
}

#[test]
fn a_given_variable_is_judged_by_its_last_value() {
    let file = r#"
        variables = ["pair"]
        given = { python = "pair = [1, 2]", csharp = "int[] pair = { 1, 2 };" }
        model.python = "pair.reverse()"
        model.csharp = "Array.Reverse(pair);"
        [[point]]
        text = "The two are swapped."
        check = "pair"
        cases = [{ set = { pair = [1, 2] } }, { set = { pair = [7, 5] } }]
    "#;
    let swap = "int kept = pair[0]; pair[0] = pair[1]; pair[1] = kept;";
    let overwrite = "pair[0] = pair[1]; pair[1] = pair[0];";
    assert_eq!(total(file, Language::CSharp, swap), 1);
    assert_eq!(total(file, Language::CSharp, overwrite), 0);
    assert_eq!(total(file, Language::Python, "pair = pair[::-1]"), 1);
    assert_eq!(total(file, Language::Python, ""), 0);
}

#[test]
fn two_numbers_are_judged_apart_and_in_any_order() {
    let file = r#"
        numbers = ["area", "perimeter"]
        model.python = "side = int(input())\nprint(side * side)\nprint(4 * side)"
        [[point]]
        text = "Area."
        check = "area"
        cases = [{ input = 3 }, { input = 7 }]
        [[point]]
        text = "Perimeter."
        check = "perimeter"
        cases = [{ input = 3 }, { input = 7 }]
    "#;
    let mark = |shown| {
        total(
            file,
            Language::Python,
            &format!("s = int(input())\nprint({shown})"),
        )
    };
    assert_eq!(mark("s, 'gives', s * 4, 'and', s ** 2"), 2);
    assert_eq!(mark("s * s"), 1);
    assert_eq!(mark("9, 49, 12, 28"), 0);
}

#[test]
fn shapes_are_read_from_code_that_does_not_work() {
    let file = r#"
        numbers = ["square"]
        model.python = "print(int(input()) ** 2)"
        case = [{ input = 3 }, { input = 7 }]
        point = [{ text = "A", shape = "input" }, { text = "B", shape = "nested loops" }, { text = "C", shape = "return" }]
    "#;
    let mark = |code| total(file, Language::Python, code);
    assert_eq!(
        mark("input()\nfor a in 'x':\n    pass\nfor b in 'x':\n    pass"),
        1
    );
    assert_eq!(
        mark("def f():\n    for b in 'x':\n        pass\nfor a in 'x':\n    f()"),
        1
    );
    assert_eq!(
        mark("input()\nfor a in 'x':\n    while nonsense:\n        pass"),
        2
    );
}
