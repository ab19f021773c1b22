//! Scanners that accept any text. Each stops only at ASCII bytes, so every span lies on whole characters.

pub(crate) mod rhai;
pub(crate) mod yaml;
