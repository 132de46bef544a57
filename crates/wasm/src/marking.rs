//! Questions, marks and replays.
