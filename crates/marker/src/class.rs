//! Results for a whole class.
