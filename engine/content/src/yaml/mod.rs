//! YAML as a tree that remembers where each value was written.
//!
//! serde_yaml keeps no positions, lets a repeated key win silently and has no budget for aliases, so no user's file
//! goes through it. This module builds the tree from a parser's events, merges trees, and feeds them to serde.

mod fault;
mod merge;
mod node;
mod parse;
mod read;
mod syntax_hints;
mod unknown_field;

pub(crate) use merge::{Merger, is_operator};
pub(crate) use node::{Entry, Map, Node, NodeKey, Scalar, Value, flag_named};
pub(crate) use parse::parse;
pub(crate) use read::{Notes, PLACED, SHORT_OR_LONG, read};
pub(crate) use syntax_hints::stray_key_help;
