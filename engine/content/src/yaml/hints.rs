//! The slips that YAML invites, told in terms of what to type.

use super::{Node, Value};
use crate::{Diagnostic, Place, SourceFile};
use granit_parser::{ErrorKind, ScanError};
use std::sync::Arc;

pub(super) fn explain_syntax(file: &Arc<SourceFile>, error: &ScanError) -> Diagnostic {
    let place = file.place(error.marker().line() as u32, error.marker().col() as u32 + 1);
    let line = place.source_line();
    let indent = &line[..line.len() - line.trim_start().len()];
    let fault = |message: &str, help: &str| Diagnostic::error(&place, message).with_help(help);
    if let Some(tab) = indent.chars().position(|c| c == '\t') {
        return Diagnostic::error(&file.place(place.line, tab as u32 + 1), "this line is indented with a tab")
            .with_help("YAML indents with spaces only: type two spaces for each level");
    }
    match error.kind() {
        ErrorKind::MappingValueNotAllowed | ErrorKind::InvalidColonPlacement => match line.trim().split_once(": ") {
            Some((key, value)) if value.contains(": ") || value.ends_with(':') => fault(
                "a colon in the text is read as the start of a map",
                &format!("put it in quotes: {key}: \"{value}\""),
            ),
            _ => fault(
                "this line does not fit under the one above",
                "line it up with its neighbours, or add the `: ` that the line above lacks",
            ),
        },
        ErrorKind::MissingAnchorOrAliasName | ErrorKind::UnknownAnchor => {
            fault("`*` and `&` start an alias, and this one names nothing", "to mean the text, put it in quotes: \"*\"")
        }
        ErrorKind::InvalidBlockScalarHeader => {
            fault("`>` and `|` start a block of text", "to mean the sign itself, put the value in quotes: \">=1.0\"")
        }
        ErrorKind::UnknownQuotedScalarEscape => {
            fault("a backslash in double quotes starts an escape", "write paths with `/`, or use single quotes")
        }
        ErrorKind::UnexpectedCharacter { .. } => {
            fault(&error.info(), "put the value in quotes, or delete the character")
        }
        ErrorKind::UnclosedFlowCollection { .. } | ErrorKind::MismatchedFlowCollectionEnd { .. } => {
            fault(&error.info(), "close each `{` with `}` and each `[` with `]`")
        }
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            fault(&error.info(), "close the quote, here or on a line above")
        }
        ErrorKind::SimpleKeyExpected => fault("expected `name: value`", "put a colon and a space after the name"),
        _ => fault(
            &error.info(),
            "check that this line is indented like its neighbours, and that brackets and quotes close",
        ),
    }
}

pub(super) fn given_twice(key: &str, again: &Place, first: &Place) -> Diagnostic {
    Diagnostic::error(again, format!("`{key}` is given twice, here and at {first}"))
        .with_related(first, "first given here")
        .with_help("keep one, or move the fields of both under one")
}

/// What was probably meant as the value, when YAML took it for a comment or for the start of a block.
pub(super) fn swallowed_text(node: &Node) -> Option<&str> {
    let line = node.place.source_line();
    match &node.value {
        Value::Empty => {
            let (at, _) = line.char_indices().nth((node.place.column + node.place.width) as usize - 1)?;
            let rest = line[at..].trim_start().strip_prefix(':')?.trim();
            let word = rest.split([' ', ',', '}']).next()?;
            (word.starts_with('#') && (word.len() > 1 || rest == "#")).then_some(word)
        }
        Value::Text { text, quoted: true } if text.trim().is_empty() => {
            line.trim_end().rsplit(' ').next().filter(|last| matches!(*last, ">" | "|"))
        }
        _ => None,
    }
}

/// Help for a value that is not the number it should be.
pub(super) fn number_help(node: &Node) -> &'static str {
    let text = node.text().map_or("", |text| text);
    if text.contains([',', '.']) && text.starts_with(|c: char| c.is_ascii_digit()) {
        "type digits only, as in `3` or `1500`: no comma, point or fraction"
    } else if node.map().is_some_and(|map| map.keys().any(|key| matches!(&**key, "add" | "mul"))) {
        "operators start with a dollar sign, as in `{ $add: 2 }`"
    } else {
        "type a whole number, such as `3`"
    }
}
