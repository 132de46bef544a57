//! The rules of Target Clear and the row game, with records, hints and best play.
