//! The serde error type of the YAML reader. An error gains its place as it propagates up.

use super::{Node, NodeKey};
use crate::{Diagnostic, Place, suggest};
use serde::de;
use std::fmt;

/// Boxed, because every step of reading returns one or a value, and moving a large error is most of that code.
#[derive(Debug)]
pub(super) struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    help: Option<String>,
    /// The node to leave out on the next attempt, and where to point.
    at: Option<(NodeKey, Place)>,
    cause: Cause,
}

#[derive(Debug, PartialEq)]
enum Cause {
    WrongValue,
    MissingField,
    /// The error only follows from one that is already reported, and so is not shown.
    EarlierError,
}

impl Fault {
    #[inline(never)]
    fn of(cause: Cause, message: String, help: Option<String>) -> Self {
        Self(Box::new(Details { message, help, at: None, cause }))
    }

    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::of(Cause::WrongValue, message.into(), Some(help.into()))
    }

    pub fn already_reported() -> Self {
        Self::of(Cause::EarlierError, String::new(), None)
    }

    /// Replaces the help with `help`, if that is `Some`.
    #[inline(never)]
    pub fn prefer_help(mut self, help: Option<String>) -> Self {
        self.0.help = help.or(self.0.help);
        self
    }

    /// Sets the error's node and place unless they are already set, so that the innermost place wins.
    #[inline(never)]
    pub fn at(mut self, node: &Node, place: &Place) -> Self {
        self.0.at.get_or_insert_with(|| (node.key(), place.clone()));
        self
    }

    pub fn culprit(&self) -> Option<NodeKey> {
        self.0.at.as_ref().map(|(key, _)| *key)
    }

    pub fn is_missing_field(&self) -> bool {
        self.0.cause == Cause::MissingField
    }

    pub fn into_diagnostic(self) -> Option<Diagnostic> {
        let Details { message, help, at, cause } = *self.0;
        let (_, place) = at.filter(|_| cause != Cause::EarlierError)?;
        Some(help.into_iter().fold(Diagnostic::error(&place, message), Diagnostic::with_help))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    /// serde carries only a string, so a type gives its help as the last line of its message.
    fn custom<T: fmt::Display>(text: T) -> Self {
        let text = text.to_string();
        match text.rsplit_once('\n') {
            Some((message, help)) => Self::new(message, help),
            None => Self::of(Cause::WrongValue, text, None),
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
        Self::of(Cause::MissingField, format!("`{field}` is missing"), Some(format!("add `{field}:` here")))
    }
}
