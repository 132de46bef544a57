//! Game expressions: parsing, Reverse Polish Notation, exact evaluation and a numbers solver.
