//! Marks an answer by the checks in its question file.
