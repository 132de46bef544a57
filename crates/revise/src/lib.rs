//! Revision cards, generated drills and their schedule.
