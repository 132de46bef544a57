//! The well-known mistakes: a key that never changes, a name for a teacher, advice for a student.

use paperone_lang::Position;

use crate::report::{Finding, Mistake, own_line};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slip {
    key: &'static str,
    name: &'static str,
    advice: &'static str,
}

impl Slip {
    /// A finding that states a fact, and then advises.
    pub fn found(self, fact: &str, at: Option<Position>) -> Finding {
        let mut finding = Finding::new(format!("{fact} {}", self.advice));
        finding.mistake = Some(Mistake {
            key: self.key.to_owned(),
            name: self.name.to_owned(),
        });
        finding.at(at.and_then(own_line))
    }
}

macro_rules! slips {
    ($($constant:ident $key:literal $name:literal $advice:literal;)*) => {
        $(pub const $constant: Slip = Slip { key: $key, name: $name, advice: $advice };)*
    };
}

slips! {
    // The design
    NO_MESSAGE "no-message" "Never outputs Bad move"
        "Output those exact words when a move is bad.";
    MESSAGE_NOT_SELECTED "message-not-selected" "Outputs Bad move outside any selection"
        "Put it inside the selection that finds a bad move.";
    NO_SELECTION "no-selection" "Uses no selection"
        "There are three things to test: the entry, the end of the row and the X.";
    ONE_CONDITION "one-condition" "Tests only one condition"
        "There are three things to test: the entry, the end of the row and the X.";

    // Reading the move
    NO_INPUT "no-input" "Never asks for a move"
        "Ask the player for a move inside the loop.";
    INPUT_BEFORE_LOOP "input-before-loop" "Asks for the move only before the loop"
        "Ask inside the loop, so that each turn has a move of its own.";
    MOVE_USED_AGAIN "move-used-again" "Uses the last move again"
        "Make sure that every way through the loop stores a new move.";
    INPUT_LEFT_AS_TEXT "input-left-as-text" "Leaves the input as text"
        "What the player types is text, and the text \"1\" is not the number 1. Convert it first.";

    // Testing the move
    NO_VALIDATION "no-validation" "Does not test the move"
        "Test that the entry is 1 or 2 before you use it.";
    BARE_OR "bare-or" "Writes move == 1 or 2"
        "A value on its own after \"or\" always counts as true. Write a whole comparison on \
         each side.";
    NOT_EQUAL_OR "not-equal-or" "Writes move != 1 or move != 2"
        "Every number is either not 1 or not 2, so this test is always true. Join the two parts \
         with \"and\".";
    IMPOSSIBLE_AND "impossible-and" "Joins with and two tests that cannot both be true"
        "No number passes both parts of this test, so it is never true. Join them with \"or\".";
    WRONG_ENTRY_ACCEPTED "wrong-entry-accepted" "Lets through an entry other than 1 or 2"
        "Only 1 and 2 should move the player: check what your test does with this entry.";
    ONLY_WARNS "only-warns" "Notices a wrong entry but uses it"
        "Your test notices the entry, but the move is still made. Skip the move, or ask again.";
    ASKS_AGAIN_ONCE "asks-again-once" "Asks again, but trusts the new entry"
        "A player can be wrong several times running. Keep asking, in a loop, until the entry \
         is 1 or 2.";
    MOVE_REFUSED "move-refused" "Refuses a move of 1 or 2"
        "Your test must let both 1 and 2 through.";
    WRONG_ENTRY_BREAKS "wrong-entry-breaks-game" "Cannot carry on after a wrong entry"
        "After a wrong entry the player must be able to enter another.";

    // Moving
    ADDED_TWICE "added-twice" "Adds the move twice"
        "The move is added twice: add it in one place only.";
    SAME_DISTANCE "same-distance" "Moves the same distance for 1 and 2"
        "Add the number that the player entered.";
    ASSIGNED_NOT_ADDED "assigned-not-added" "Sets the position to the move"
        "Add the move to the position, rather than replacing the position with it.";
    NEVER_MOVES "never-moves" "Does not move the player"
        "Add the move to the position, and store the result there.";
    WRONG_DISTANCE "wrong-distance" "Moves the wrong distance"
        "The position should go up by exactly the number entered.";
    ALWAYS_RESETS "always-resets" "Sends the player back after a safe move"
        "That line should run only after a bad move: check which block it is in.";

    // Both kinds of bad move
    TESTED_AFTER_LOOP "tested-after-loop" "Tests for a bad move only after the loop"
        "This test is outside the game's loop. Move it inside, so that it runs on every turn.";

    // The end of the row
    NO_BOUNDS_TEST "no-bounds-test" "Does not test for passing the end"
        "Test whether the move passes the last cell before you do anything else with it.";
    BOUNDS_TEST_MISSES "bounds-test-misses" "Has a test for the end that lets a bad move through"
        "Check your test for the end: one more than the last cell is already too far.";
    NO_RESET_PAST_END "no-reset-past-end" "Does not go back to the start after passing the end"
        "After passing the end, the position must be set to 0.";
    LAST_CELL_REFUSED "last-cell-refused" "Treats the last cell as past the end (>= for >)"
        "Landing on the last cell wins: only a position greater than that is too far. Check \
         > against >=, and < against <=.";
    BOUNDS_TEST_FALSE "bounds-test-false-alarm" "Has a test for the end that catches safe moves"
        "Your test for the end should catch only a position greater than the last cell.";

    // The X
    NO_X_TEST "no-x-test" "Does not test for an X"
        "Look in the cell that the player lands on, and compare it with \"X\".";
    X_TEST_MISSES "x-test-misses" "Has a test for X that misses one"
        "Your test for X must run for both moves, and look in the cell that the player lands on.";
    NO_RESET_ON_X "no-reset-on-x" "Does not go back to the start after landing on an X"
        "After landing on an X, the position must be set to 0.";
    X_TEST_FALSE "x-test-false-alarm" "Has a test for X that catches safe moves"
        "Your test for X should catch a move only when the cell that it lands on holds an X.";

    // Reading the row
    LOOKUP_BEFORE_BOUNDS "lookup-before-bounds" "Reads the cell before testing for the end"
        "Test the position before you read the cell.";
    BOTH_SIDES_EVALUATED "both-sides-evaluated" "Uses Or or And, which still reads the cell"
        "Or and And (| and & in C#) work out both sides, even when the first settles it. Use \
         OrElse or AndAlso (|| or &&), or a separate test.";
    LOOKUP_AFTER_BOUNDS "lookup-despite-bounds" "Reads the cell even when the move is too far"
        "Read the cell only when your test has shown that it is inside the row.";
    LOOKUP_CAUGHT "lookup-caught" "Catches the error instead of testing for the end"
        "Catching the error does not earn this mark: test the position before you read the cell.";
    WRONG_CELL "wrong-cell" "Reads a cell other than the one landed on"
        "Read the cell that the player lands on, once you know that it is inside the row.";

    // The game as a whole
    MESSAGE_MISSING "message-missing" "Leaves out the message for one kind of bad move"
        "Both kinds of bad move need the message.";
    MESSAGE_ON_SAFE_MOVE "message-on-safe-move" "Outputs Bad move after a safe move"
        "Show the message only when this turn's move is bad. If you use a flag, clear it each turn.";
    ENDS_EARLY "ends-early" "Ends the game before the last cell"
        "The game goes on until the player is on the last cell.";
    DOES_NOT_END "does-not-end" "Carries on after the last cell"
        "The game is over once the player is on the last cell.";
    ASKS_TWICE "asks-twice" "Asks twice for one move"
        "Ask once for each move, and keep the entry in a variable.";
    STOPS_WITH_ERROR "stops-with-error" "Stops with an error"
        "Put that right first, and mark it again.";
    ENDLESS_LOOP "endless-loop" "Loops for ever"
        "Something inside the loop must change what its condition tests.";
}
