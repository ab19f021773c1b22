//! Reading one Fluent file.

use super::{Language, key};
use crate::{Diagnostic, Diagnostics, Place, SourceFile, limits};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use std::{collections::HashMap, sync::Arc};

/// A parsed Fluent file of one mod, in one language.
pub struct TranslationFile {
    pub language: Language,
    pub source: Arc<SourceFile>,
    pub messages: Vec<Message>,
    pub(super) resource: Arc<FluentResource>,
}

/// One message or term of a Fluent file.
pub struct Message {
    pub key: String,
    pub place: Place,
    /// All the literal text of the message, from every variant.
    pub words: String,
    variables: Vec<String>,
    /// Whether the message has a number so long that Fluent's plural rules would overflow.
    has_long_number: bool,
}

impl Message {
    /// Returns the first variable that the message uses and that is not among `placeholders`.
    pub fn unknown_variable<'a>(&self, placeholders: impl IntoIterator<Item = &'a str>) -> Option<&str> {
        let given: Vec<String> = placeholders.into_iter().map(key::variable).collect();
        self.variables.iter().find(|name| !given.contains(name)).map(String::as_str)
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().map(String::as_str)
    }

    fn read_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.words += value,
                PatternElement::Placeable { expression } => self.read_expression(expression),
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        self.read_inline(inline);
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                if let VariantKey::NumberLiteral { value } = variant.key {
                    self.read_inline(&InlineExpression::NumberLiteral { value });
                }
                self.read_pattern(&variant.value);
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        const MOST_DIGITS: usize = 9;
        match inline {
            InlineExpression::VariableReference { id } => self.variables.push(id.name.into()),
            InlineExpression::NumberLiteral { value } => self.has_long_number |= value.len() > MOST_DIGITS,
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::TermReference { arguments: Some(arguments), .. } => {
                arguments.named.iter().for_each(|argument| self.read_inline(&argument.value));
            }
            _ => {}
        }
    }
}

impl TranslationFile {
    /// Parses a Fluent file. Returns the valid messages, and diagnostics for the rest.
    pub fn parse(language: Language, source: Arc<SourceFile>) -> (Self, Diagnostics) {
        let mut faults = Diagnostics::default();
        let lines: Vec<usize> = source.text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let place_at = |byte: usize| {
            let byte = source.text.floor_char_boundary(byte);
            let line = lines.partition_point(|&start| start <= byte);
            let start = line.checked_sub(1).map_or(0, |line| lines[line]);
            source.place(line as u32 + 1, source.text[start..byte].chars().count() as u32 + 1)
        };
        let too_deep = first_too_deep(&source.text);
        faults.extend(
            too_deep.map(|at| {
                Diagnostic::error(&place_at(at), "this message has too many brackets").with_help("split it up")
            }),
        );
        faults.keep(source.check_encoding());
        let text = if faults.has_errors() { String::new() } else { source.text.clone() };
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, errors)| {
            let help = "write each as `key = words`, indent any further lines, and write a value as `{ $name }`";
            faults.extend(errors.iter().map(|error| {
                // The parser notices an unclosed brace only at the next entry, so point inside the faulty entry.
                let at = error
                    .slice
                    .as_ref()
                    .map_or(error.pos.start, |entry| error.pos.start.min(entry.end.saturating_sub(1)));
                Diagnostic::error(&place_at(at), format!("this is not Fluent: {}", error.kind)).with_help(help)
            }));
            resource
        });
        let (mut messages, mut firsts) = (Vec::new(), HashMap::new());
        for entry in resource.entries() {
            let (id, pattern, attributes) = match entry {
                Entry::Message(it) => (it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => (it.id.name, Some(&it.value), &it.attributes),
                _ => continue,
            };
            // `id` is a slice of the source text, so its address gives its offset.
            let place =
                Place { width: id.len() as u32, ..place_at(id.as_ptr().addr() - resource.source().as_ptr().addr()) };
            let key = if matches!(entry, Entry::Term(_)) { format!("-{id}") } else { id.into() };
            let mut message =
                Message { key, place, words: String::new(), variables: Vec::new(), has_long_number: false };
            pattern.into_iter().chain(attributes.iter().map(|it| &it.value)).for_each(|it| message.read_pattern(it));
            if message.has_long_number {
                faults.push(
                    Diagnostic::error(&message.place, "a number here has too many digits")
                        .with_help("use nine at most"),
                );
            }
            if let Some(first) = firsts.insert(message.key.clone(), message.place.clone()) {
                let fault = Diagnostic::warning(&message.place, format!("`{id}` is given twice, here and at {first}"));
                faults.push(fault.with_help("keep one"));
            }
            messages.push(message);
        }
        (Self { language, source, messages, resource: Arc::new(resource) }, faults)
    }
}

/// Returns the offset of the first line at which an entry has too many brackets, since Fluent's parser recurses
/// without limit. Only opening brackets are counted, because closing ones may be plain text.
fn first_too_deep(text: &str) -> Option<usize> {
    const MOST_IN_ONE_ENTRY: usize = 4 * limits::NESTING;
    let (mut opened, mut start) = (0, 0);
    for line in text.split_inclusive('\n') {
        let is_key = |key: &str| {
            key.strip_prefix('-').unwrap_or(key).starts_with(|c: char| c.is_ascii_alphabetic())
                && key.trim_end_matches(' ').chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let is_entry = line.split_once('=').is_some_and(|(key, _)| is_key(key));
        opened = line.matches(['{', '(']).count() + if is_entry { 0 } else { opened };
        if opened > MOST_IN_ONE_ENTRY {
            return Some(start);
        }
        start += line.len();
    }
    None
}
