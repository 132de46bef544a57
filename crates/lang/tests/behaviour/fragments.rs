//! Answers that carry on from given code, with variables that the host supplies.

use paperone_lang::{Ending, Language, Program, Script, Settings, Source, Value};

use crate::{CS, PY, VB, compile, output};

fn given(language: Language) -> &'static str {
    match language {
        CS => "int pos = 0;\nwhile (pos < row.Length)\n{",
        PY => "pos = 0\nwhile pos < len(row):",
        VB => "Dim pos As Integer = 0\nWhile pos < row.Length",
    }
}

fn written(source: Source<'_>) -> String {
    let program = Program::compile(&source.with_presets(&["row"]));
    assert_eq!(program.problems(), [], "{}", source.code);
    let presets = [Value::Array(" X ".chars().map(Value::Cell).collect())];
    let mut settings = Settings::default();
    (settings.presets, settings.budgets.steps) = (&presets, 1000);
    output(&program, &[], &settings).unwrap_or_else(|error| error.to_string())
}

#[test]
fn an_answer_is_the_body_of_the_open_loop() {
    #[rustfmt::skip]
    let answers = [
        (PY, "if row[pos] == 'x': print(pos)\npos += 1", "1\n"),
        (PY, "    if row[pos] == '':\n        say()\n    Pos = pos + 1\nprint('end')\ndef say():\n    print(pos)", "0\n2\nend\n"),
        (PY, "pos = 0\npos += 2\nprint(pos)", "2\n4\n"),
        (CS, "char c = row[pos]; if (c == \"X\") Console.Write(pos); pos++;", "1"),
        (CS, "    int pos = pos + 1;\n    Say();\n}\nConsole.Write('.');\nvoid Say() { Console.Write(pos); }", "123."),
        (CS, "    if (pos == 1) {\n        Console.Write(pos);\n    pos++;\n}", "1"),
        (VB, "Dim pos As Integer\nIf row(pos) = \"x\" Then Console.Write(pos)\npos += 1\nEnd While\nConsole.Write(\".\")", "1."),
        (VB, "    If pos = 1 Then\n        Console.Write(pos)\n    pos += 1", "1"),
    ];
    for (language, code, expected) in answers {
        assert_eq!(
            written(Source::new(language, code).after(given(language))),
            expected,
            "{code}"
        );
    }
}

#[test]
fn a_preset_replaces_the_sample() {
    #[rustfmt::skip]
    let programs = [
        (PY, "", "def main():\n    row = ['X'] * 9\n    row[0] = 'X'\n    print(len(row), row[0] == 'X', end='')\nmain()"),
        (PY, "row = ['given']", "row = ['X']\nprint(len(row), row[0] == 'X', end='')"),
        (CS, "", "class P { static char[] row = {'X'}; static void Main() { Console.Write($\"{row.Length} {row[0] == 'X'}\"); } }"),
        (VB, "", "Dim row(9) As String\nrow(0) = \"X\"\nConsole.Write(row.Length & \" \" & (row(0) = \"X\"))"),
    ];
    for (language, given, code) in programs {
        assert_eq!(
            written(Source::new(language, code).after(given)),
            "3 False",
            "{code}"
        );
    }
}

#[test]
fn a_subroutine_is_called_without_the_main_program() {
    #[rustfmt::skip]
    let programs = [
        (PY, "BONUS = 1\ndef Twice(n):\n    return n * 2 + BONUS\nn = int(input())\nm = n + 1\nprint(Twice(m))"),
        (CS, "class P { int twice(int n) { return n * 2 + 1; } static void Main() { Console.Write(1); } }"),
        (VB, "Function Twice(n As Integer) As Integer\nTwice = n * 2 + 1\nEnd Function\nConsole.Write(1)"),
    ];
    for (language, code) in programs {
        let mut script = Script::default();
        let ending = compile(language, code).call(
            "twice",
            &[Value::Whole(4)],
            &mut script,
            &Settings::default(),
        );
        assert_eq!(
            (ending, script.written()),
            (Ok(Ending::Returned(Value::Whole(9))), ""),
            "{code}"
        );
    }
}
