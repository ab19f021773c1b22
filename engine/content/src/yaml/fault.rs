//! The serde error type of the YAML reader. An error gains its place as it propagates up.

use super::{Node, NodeKey};
use crate::{Diagnostic, Place, suggest};
use serde::de;
use std::fmt;

#[derive(Debug, Default)]
pub(super) struct Fault {
    message: String,
    help: Option<String>,
    /// The node to leave out on the next attempt, and where to point.
    at: Option<(NodeKey, Place)>,
    /// Whether the error only follows from one that is already reported, and so should not be shown.
    pub is_already_reported: bool,
    pub is_missing_field: bool,
}

impl Fault {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: Some(help.into()), ..Self::default() }
    }

    pub fn already_reported() -> Self {
        Self { is_already_reported: true, ..Self::default() }
    }

    /// Replaces the help with `help`, if that is `Some`.
    pub fn prefer_help(self, help: Option<String>) -> Self {
        Self { help: help.or(self.help), ..self }
    }

    /// Sets the error's node and place unless they are already set, so that the innermost place wins.
    pub fn at(mut self, node: &Node, place: &Place) -> Self {
        self.at.get_or_insert_with(|| (node.key(), place.clone()));
        self
    }

    pub fn culprit(&self) -> Option<NodeKey> {
        self.at.as_ref().map(|(key, _)| *key)
    }

    pub fn into_diagnostic(self) -> Option<Diagnostic> {
        let (_, place) = self.at.filter(|_| !self.is_already_reported)?;
        let diagnostic = Diagnostic::error(&place, self.message);
        Some(self.help.into_iter().fold(diagnostic, Diagnostic::with_help))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    /// serde carries only a string, so a type gives its help as the last line of its message.
    fn custom<T: fmt::Display>(text: T) -> Self {
        let text = text.to_string();
        match text.rsplit_once('\n') {
            Some((message, help)) => Self::new(message, help),
            None => Self { message: text, ..Self::default() },
        }
    }

    fn invalid_type(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::custom(format_args!("expected {expected}, found {found}"))
    }

    fn invalid_value(found: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::new(format!("{found} is out of range here"), format!("expected {expected}"))
    }

    fn unknown_variant(wrong: &str, choices: &'static [&'static str]) -> Self {
        Self::new(format!("`{wrong}` is not one of the choices here"), suggest(wrong, choices.iter().copied()))
    }

    fn missing_field(field: &'static str) -> Self {
        Self { is_missing_field: true, ..Self::new(format!("`{field}` is missing"), format!("add `{field}:` here")) }
    }
}
