//! Finds what a hand of numbers can make.
