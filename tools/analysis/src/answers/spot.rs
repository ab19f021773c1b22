//! How questions and answers point at things.

use crate::{
    index::{Definition, File, Index, Node},
    text::{Range, Span},
};
use delvers_content::defs::Kind;
use serde::{Deserialize, Serialize};

/// A piece of a file of any mod.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spot {
    /// The mod's folder or zip, as messages show it.
    pub root: String,
    pub path: String,
    pub range: Range,
}

impl Spot {
    pub(crate) fn new(file: File<'_>, span: &Span) -> Self {
        Self { root: file.root.into(), path: file.source.path.clone(), range: file.source.text.range(span) }
    }
}

/// New text for a piece of one of the project's own files.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Edit {
    pub path: String,
    pub range: Range,
    pub text: String,
}

impl Edit {
    pub(crate) fn new(file: File<'_>, span: &Span, text: String) -> Self {
        Self { path: file.source.path.clone(), range: file.source.text.range(span), text }
    }
}

/// A definition, by its full id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub kind: Kind,
    pub id: String,
}

impl Subject {
    pub(crate) fn of(definition: Definition<'_>) -> Self {
        Self { kind: definition.kind, id: definition.id() }
    }

    /// The headings under which the mod at `root` defines or patches it.
    pub(crate) fn headings_in<'a>(&self, root: &str, index: &Index<'a>) -> impl Iterator<Item = Node<'a>> {
        index.headings_in(root).filter(|node| node.definition().is_some_and(|it| Self::of(it) == *self))
    }
}
