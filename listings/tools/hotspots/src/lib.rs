//! Where the judge spends most of its time. This package is always optimised, so that
//! the rest of the judge, which is slow to compile that way, needn't be.

pub mod answer;
pub mod ground;
