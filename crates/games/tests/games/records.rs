//! Saved games.

use paperone_games::{AnyGame, Record, RecordError};

const TARGETS_V1: &str = include_str!("../samples/targets-v1.json");
const ROW_V1: &str = include_str!("../samples/row-v1.json");

#[test]
fn the_first_format_version_still_opens() {
    let AnyGame::Targets(game) = Record::from_json(TARGETS_V1).unwrap().resume() else {
        panic!("it is a game of Target Clear");
    };
    let view = game.view();
    assert_eq!(
        (view.turn, view.score, view.hints, view.undos, view.over),
        (2, 0, 1, 1, false)
    );
    assert_eq!(game.title(), "seed 1, sprint rules");

    let AnyGame::Row(game) = Record::from_json(ROW_V1).unwrap().resume() else {
        panic!("it is a row game");
    };
    assert_eq!((game.view().pos, game.view().turn), (2, 3));
}

#[test]
fn every_truncation_is_noticed() {
    for length in 0..TARGETS_V1.trim_end().len() {
        assert!(matches!(
            Record::from_json(&TARGETS_V1[..length]),
            Err(RecordError::Damaged(_))
        ));
    }
}

#[test]
fn other_faults_are_told_apart() {
    let newer = r#"{"format": "paperone-game", "version": 2, "moves": 7}"#;
    assert_eq!(Record::from_json(newer), Err(RecordError::Newer(2)));
    assert_eq!(
        Record::from_json(r#"{"version": 1}"#),
        Err(RecordError::NotARecord)
    );
    for (damaged, cause) in [
        (
            TARGETS_V1.replace("\"hand_size\": 5", "\"hand_size\": 500"),
            "hand_size",
        ),
        (
            TARGETS_V1.replace("\"undo\"", "\"quit\""),
            "after the game's end",
        ),
        (ROW_V1.replace("...X", "..XX"), "side by side"),
    ] {
        assert!(
            Record::from_json(&damaged)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
