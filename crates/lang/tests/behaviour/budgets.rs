//! Runaway programs end with the budget that they passed, and never overflow the stack.

use paperone_lang::{Budget, ErrorKind, Language, Settings};

use crate::{CS, PY, VB, compile, on_small_stack, output};

fn outcome(language: Language, code: &str) -> Result<String, ErrorKind> {
    let mut settings = Settings::default();
    (
        settings.budgets.steps,
        settings.budgets.memory,
        settings.budgets.output,
    ) = (200_000, 8 << 20, 10_000);
    output(&compile(language, code), &[], &settings).map_err(|error| error.kind)
}

#[rustfmt::skip]
const RUNAWAYS: &[(Language, &str, Budget)] = &[
    (PY, "while True:\n    try:\n        pass\n    except:\n        pass", Budget::Steps),
    (PY, "sum(range(10**15))", Budget::Steps),
    (PY, "a = [0] * 9999\nwhile True: 1 in a", Budget::Steps),
    (PY, "x = 7 ** 10 ** 7", Budget::Steps),
    (PY, "x = 'x' * 10**10", Budget::Memory),
    (PY, "x = [0] * 10**10", Budget::Memory),
    (PY, "s = 'x'\nwhile True: s += s", Budget::Memory),
    (PY, "print(f'{1:>9999999999}')", Budget::Memory),
    (PY, "while True: print('x')", Budget::Output),
    (PY, "def f(): f()\nf()", Budget::Depth),
    (PY, "def f(n): return sum(f(i) for i in [n])\nf(1)", Budget::Depth),
    (PY, "class A:\n    def __str__(self): return f'{self}'\nprint(A())", Budget::Depth),
    (CS, "for (;;) {}", Budget::Steps),
    (CS, "var a = new int[100000, 100000];", Budget::Memory),
    (CS, "int F(int n) => new[] { n }.Select(F).Sum();\nF(1);", Budget::Depth),
    (CS, "Console.Write(new A());\nclass A { public override string ToString() => string.Format(\"{0}\", this); }", Budget::Depth),
    (VB, "Do\nLoop", Budget::Steps),
    (VB, "again:\nGoTo again", Budget::Steps),
    (VB, "Dim s = Space(2000000000)", Budget::Memory),
];

#[test]
fn runaways_pass_the_right_budget() {
    on_small_stack(|| {
        for &(language, code, budget) in RUNAWAYS {
            assert_eq!(
                outcome(language, code),
                Err(ErrorKind::Budget(budget)),
                "{code}"
            );
        }
    });
}

#[test]
fn deep_or_long_source_is_refused() {
    on_small_stack(|| {
        for language in Language::ALL {
            for code in [
                "(".repeat(10_000),
                "- ".repeat(10_000),
                "1 + ".repeat(10_000),
                "f(".repeat(10_000),
                " ".repeat(300_000),
            ] {
                assert_eq!(
                    outcome(language, &format!("x = {code}1")),
                    Err(ErrorKind::Budget(Budget::Source))
                );
            }
        }
        assert_eq!(
            outcome(CS, &"{".repeat(10_000)),
            Err(ErrorKind::Budget(Budget::Source))
        );
        assert_eq!(
            outcome(VB, &"If True Then\n".repeat(10_000)),
            Err(ErrorKind::Budget(Budget::Source))
        );
    });
}

#[test]
fn what_is_within_the_limits_works_on_a_small_stack() {
    on_small_stack(|| {
        let programs = [
            (
                PY,
                "def f(n): return n and 1 + f(n - 1)\nprint(f(3000) // 20)".to_owned(),
            ),
            (
                PY,
                "a = None\nfor i in range(30000): a = [a]\na = 150\nprint(a)".to_owned(),
            ),
            (
                PY,
                format!("print({}150{})", "(".repeat(55), ")".repeat(55)),
            ),
            (CS, format!("Console.WriteLine({}0);", "1 + ".repeat(150))),
            (
                CS,
                format!("{}Console.WriteLine(150);", "if (true) ".repeat(55)),
            ),
            (
                VB,
                format!(
                    "{}Console.WriteLine(150)\n{}",
                    "If True Then\n".repeat(55),
                    "End If\n".repeat(55)
                ),
            ),
        ];
        for (language, code) in programs {
            assert_eq!(outcome(language, &code).as_deref(), Ok("150\n"), "{code}");
        }
    });
}

#[test]
fn a_seed_decides_the_random_numbers() {
    let program = compile(PY, "import random\nprint(random.randint(1, 10**9))");
    let draw = |seed| {
        let mut settings = Settings::default();
        settings.seed = seed;
        output(&program, &[], &settings).unwrap()
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}
