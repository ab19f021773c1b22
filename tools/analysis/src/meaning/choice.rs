//! Something that can be written at a place.

use crate::{
    index::{Definition, File, Node},
    text::Span,
};
use delvers_content::{Expected, Vocabulary};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Sort {
    Variable,
    Parameter,
    Field,
    Definition,
    File,
    /// An entry point, a hook or a rule.
    Hook,
    Function,
    Word,
}

/// Where something is declared.
#[derive(Clone)]
pub(crate) struct Site<'a> {
    pub file: File<'a>,
    pub span: Span,
}

impl PartialEq for Site<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.file.is(other.file) && self.span == other.span
    }
}

impl<'a> From<Node<'a>> for Site<'a> {
    fn from(node: Node<'a>) -> Self {
        Self { file: node.file, span: node.span() }
    }
}

#[derive(Clone)]
pub(crate) struct Choice<'a> {
    pub label: String,
    pub sort: Sort,
    /// A few words, or a signature.
    pub detail: String,
    pub doc: String,
    /// `None` for what belongs to the engine.
    pub site: Option<Site<'a>>,
    pub definition: Option<Definition<'a>>,
}

impl<'a> Choice<'a> {
    pub fn new(label: impl Into<String>, sort: Sort) -> Self {
        Self { label: label.into(), sort, detail: String::new(), doc: String::new(), site: None, definition: None }
    }

    pub fn described(self, detail: impl Into<String>, doc: impl Into<String>) -> Self {
        Self { detail: detail.into(), doc: doc.into(), ..self }
    }

    pub fn declared_at(self, site: impl Into<Site<'a>>) -> Self {
        Self { site: Some(site.into()), ..self }
    }
}

pub(crate) enum Want<'a> {
    One(Choice<'a>),
    /// There may be many thousands, so they are listed only for completion.
    Names(Vocabulary),
}

impl Want<'_> {
    pub fn word(text: &str) -> Self {
        Self::One(Choice::new(text, Sort::Word))
    }

    /// Reads a type as `types:` and the script API write it: `actor id`, `[stat]`, `line | square`, `Item or item id`.
    pub fn of_type(written: &str) -> Vec<Self> {
        match written {
            "bool" => vec![Self::word("true"), Self::word("false")],
            _ if written.contains('|') => written.split('|').map(|word| Self::word(word.trim())).collect(),
            _ => (written.split(" or ").filter_map(|it| Expected::named(it.trim_matches(['[', ']']))))
                .map(|expected| Self::Names(Vocabulary::Name(expected)))
                .collect(),
        }
    }
}
