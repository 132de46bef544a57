//! Questions as data.
