//! Marks a student's program point by point, with evidence.
