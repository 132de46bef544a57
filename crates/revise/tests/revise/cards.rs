//! The cards as data.

use std::collections::HashSet;

use paperone_revise::cards;

#[test]
fn ids_and_fronts_are_unique() {
    let ids: HashSet<_> = cards().map(|card| card.id).collect();
    let fronts: HashSet<_> = cards().map(|card| card.front).collect();
    assert_eq!(ids.len(), cards().count());
    assert_eq!(fronts.len(), cards().count());
}

#[test]
fn cards_are_short_and_well_formed() {
    let is_slug = |id: &str| id.bytes().all(|b| b.is_ascii_lowercase() || b == b'-');
    for card in cards() {
        assert!(is_slug(card.id) && is_slug(card.topic.id), "{}", card.id);
        for text in [card.front, card.back] {
            assert!((1..=400).contains(&text.len()), "{text}");
            assert_eq!(text, text.trim());
            assert!(!text.contains(['\t', '\r']), "{text}");
            let closes_its_code = |line: &str| line.matches('`').count().is_multiple_of(2);
            assert!(text.lines().all(closes_its_code), "{text}");
        }
    }
}

#[test]
fn every_name_in_the_exam_program_is_taught_and_no_other() {
    let names = "PlayGame Targets NumbersAllowed TrainingGame MaxTarget MaxNumber Score GameOver \
        UserInput UserInputInRPN DisplayState DisplayTargets DisplayNumbersAllowed DisplayScore \
        CheckIfUserInputValid ConvertToRPN CheckNumbersUsedAreAllInNumbersAllowed \
        CheckIfUserInputEvaluationIsATarget EvaluateRPN RemoveNumbersUsed FillNumbers \
        GetNumberFromUserInput Position UpdateTargets CheckValidNumber List";
    let used: HashSet<&str> = cards()
        .filter(|card| !card.topic.id.starts_with("row"))
        .flat_map(|card| [card.front, card.back])
        .flat_map(|text| text.split('`').skip(1).step_by(2))
        .flat_map(|code| code.split(|c: char| !c.is_alphabetic()))
        .filter(|word| word.len() > 1 && word.starts_with(char::is_uppercase))
        .collect();
    assert_eq!(used, names.split_whitespace().collect());
}
