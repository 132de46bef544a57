//! The JSON lines and exit codes that programs rely on.

use serde_json::json;

use crate::paperone;

#[test]
fn targets_gives_the_opening_then_a_state_a_line() {
    let args = [
        "targets",
        "--json",
        "--targets",
        "_ _ 23 9",
        "--numbers",
        "1 3 5 9 2",
    ];
    let ran = paperone(&args, "5*3+9-1\r\nhelp\r\nundo\r\nquit\r\n1+2\r\n");
    assert_eq!(ran.column("turn"), json!([0, 1, 1, 0, 0]));
    assert_eq!(ran.column("score"), json!([0, 1, 1, 0, 0]));
    assert_eq!(
        ran.column("event"),
        json!([null, null, "help", "undo", "quit"])
    );
    assert_eq!(
        ran.column("over"),
        json!([false, false, false, false, true])
    );
    let opening = &ran.json()[0];
    assert_eq!(
        opening["targets"].as_array().unwrap()[1..5],
        [json!(null), json!(23), json!(9), json!(null)]
    );
    assert_eq!(
        (
            opening["targets"].as_array().unwrap().len(),
            &opening["numbers"]
        ),
        (20, &json!([1, 3, 5, 9, 2]))
    );
}

#[test]
fn the_end_of_input_adds_a_state_only_to_an_unfinished_game() {
    assert_eq!(
        paperone(&["targets", "--json"], "").column("over"),
        json!([false, true])
    );
    assert_eq!(
        paperone(&["targets", "--json"], "\n".repeat(9))
            .json()
            .len(),
        7
    );
}

#[test]
fn the_row_gives_an_outcome_an_entry() {
    let ran = paperone(&["row", "--json", "--row", "--x-"], "1\n1\n7\n1\n2\n1\n");
    assert_eq!(ran.column("pos"), json!([0, 1, 0, 0, 1, 3]));
    assert_eq!(
        ran.column("outcome"),
        json!(["start", "moved", "bad_move", "invalid", "moved", "finished"])
    );
    assert_eq!(
        paperone(&["row", "--json", "--row", "."], "").column("outcome"),
        json!(["finished"])
    );
}

#[test]
fn rpn_gives_tokens_and_an_exact_result() {
    let ran = paperone(&["rpn", "--json", "(3+4)/2"], "");
    let line = &ran.json()[0];
    assert_eq!(
        (&line["rpn"], &line["result"]),
        (&json!(["3", "4", "+", "2", "/"]), &json!("7/2"))
    );
    assert_eq!(line["steps"].as_array().unwrap().len(), 8);
}

#[test]
fn best_entries_piped_into_the_game_give_its_score() {
    for game in [
        &["--training", "--rules", "exam"][..],
        &["--seed", "4", "--rules", "sprint"],
    ] {
        let best = |format| paperone(&[&["best", "--effort", "90", format], game].concat(), "");
        let played = paperone(
            &[&["targets", "--json"], game].concat(),
            best("--entries").stdout,
        );
        assert_eq!(
            played.json().last().unwrap()["score"],
            best("--json").json()[0]["score"]
        );
    }
}

#[test]
fn failures_go_to_standard_error_with_their_exit_code() {
    for (args, code, cause) in [
        (&["row", "--row", ".XX."][..], 2, "side by side"),
        (&["row", "--length", "99999999999"], 2, "limit"),
        (&["targets", "--rules", "hard"], 2, "standard, exam, sprint"),
        (
            &["targets", "--rules", "absent.toml"],
            1,
            "cannot read absent.toml",
        ),
        (
            &["targets", "--training", "--seed", "1"],
            2,
            "cannot be used with",
        ),
        (&["best", "--seed", "1"], 2, "turn limit"),
        (&["rpn", "2+*3"], 2, "  2+*3\n    ^"),
        (&["rpn", "--json", "1/0"], 1, "divides by zero"),
        (&["resume", "absent.json"], 1, "cannot read absent.json"),
    ] {
        let ran = paperone(args, "");
        assert_eq!((ran.code, ran.stdout.as_str()), (code, ""), "{args:?}");
        assert!(ran.stderr.contains(cause), "{args:?}: {}", ran.stderr);
    }
}
