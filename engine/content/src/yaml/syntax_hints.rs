//! Recognises common YAML mistakes, and explains them in terms of what to type.

use super::{Node, Value};
use crate::{Diagnostic, Place, SourceFile};
use granit_parser::{ErrorKind, ScanError};
use std::sync::Arc;

pub(super) fn explain_syntax(file: &Arc<SourceFile>, error: &ScanError) -> Diagnostic {
    let place = file.place(error.marker().line() as u32, error.marker().col() as u32 + 1);
    let line = place.source_line();
    let fault = |message: &str, help: &str| Diagnostic::error(&place, message).with_help(help);
    // The parser may report a tab at the value before it, so look at the following lines too.
    let is_about_a_tab = error.info().contains("tab");
    for number in (place.line..).take(if is_about_a_tab { 20 } else { 1 }) {
        if let Some(tab) = file.line(number).chars().take_while(|c| c.is_whitespace()).position(|c| c == '\t') {
            return Diagnostic::error(&file.place(number, tab as u32 + 1), "this line is indented with a tab")
                .with_help("YAML indents with spaces only: type two spaces for each level");
        }
    }
    for number in [place.line.saturating_sub(1), place.line] {
        let text = file.line(number);
        if let Some(at) = text.find(":\u{a0}").map(|colon| colon + 1).or(text.starts_with('\u{a0}').then_some(0)) {
            let place = file.place(number, text[..at].chars().count() as u32 + 1);
            return Diagnostic::error(&place, "this is a no-break space, as pasted from a web page")
                .with_help("type an ordinary space instead");
        }
    }
    // The parser notices an unquoted bracket or quote in a `glyph` only some lines later.
    for number in (1..=place.line).rev().take(20) {
        let text = file.line(number);
        if let Some((before, sign @ ("[" | "{" | "]" | "}" | "\"" | "'" | ","))) =
            text.trim_end().rsplit_once("glyph: ")
        {
            let (place, quote) =
                (file.place(number, before.chars().count() as u32 + 8), if sign == "\"" { '\'' } else { '"' });
            return Diagnostic::error(&place, format!("YAML takes `{sign}` for punctuation"))
                .with_help(format!("put it in quotes: {quote}{sign}{quote}"));
        }
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let above = (1..place.line).rev().find(|&line| !file.line(line).trim().is_empty()).unwrap_or(0);
    let is_under_a_value = indent(line) > indent(file.line(above)) && file.line(above).contains(": ");
    // The parser reports an unclosed bracket only on the next line.
    let opens =
        |open: char, close: char| file.line(above).matches(open).count() > file.line(above).matches(close).count();
    if let Some((open, close)) = [('{', '}'), ('[', ']')].into_iter().find(|&(open, close)| opens(open, close))
        && indent(line) <= indent(file.line(above))
    {
        let column = file.line(above).chars().position(|it| it == open).unwrap_or(0) as u32 + 1;
        return Diagnostic::error(&file.place(above, column), format!("this `{open}` is never closed"))
            .with_help(format!("close it with `{close}`"));
    }
    match error.kind() {
        _ if line.starts_with("```") => fault("this is a Markdown fence, not YAML", "delete the line"),
        ErrorKind::MappingValueNotAllowed | ErrorKind::InvalidColonPlacement => match line.trim().split_once(": ") {
            Some((key, value)) if !is_under_a_value && (value.contains(": ") || value.ends_with(':')) => fault(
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
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            fault(&error.info(), "add the comma or bracket; text that has `{`, `,` or `: ` in it goes in quotes")
        }
        _ if let Some((key, value)) = line.trim().split_once(": ")
            && let Some(open) = value.chars().next().filter(|it| "{[".contains(*it))
            && !value.contains(':')
            && !value.ends_with(['}', ']'])
            && place.column as usize > indent(line) + key.len() =>
        {
            fault(&format!("YAML takes `{open}` for punctuation"), &format!("put it in quotes: {key}: \"{value}\""))
        }
        _ if error.info().contains("did not find expected key") => fault(
            "this line does not line up with those above",
            "indent it exactly like its neighbours; and if a value above starts with a quote, put all of that value in quotes",
        ),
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

pub(super) fn stray_tag(tag: &str, text: &str, place: &Place) -> Diagnostic {
    let help = match tag.starts_with("!!") {
        true => "delete the tag, or write `!!str` for text".into(),
        false => format!("put it in quotes: \"{}\"", format!("{tag} {text}").trim_end()),
    };
    Diagnostic::error(place, format!("YAML takes `{tag}` for a tag, which means nothing here")).with_help(help)
}

/// Warns about `glyph: ~`. It is no error, since `~` is a common way to write null.
pub(super) fn tilde_for_a_character(key: &Node, tilde: &Place) -> Option<Diagnostic> {
    key.text()?.ends_with("glyph").then(|| {
        Diagnostic::warning(tilde, "YAML takes `~` for nothing, so there is no glyph")
            .with_help("put it in quotes: \"~\"; for no glyph, write `null`")
    })
}

fn digits(node: &Node) -> Option<&str> {
    let Value::Text { text, quoted: false } = &node.value else { return None };
    let is_number = text.trim_start_matches(['-', '+']).chars().all(|c| c.is_ascii_digit() || c == '.');
    (is_number && text.ends_with(|c: char| c.is_ascii_digit())).then_some(text)
}

/// Warns about `size: +5` over an earlier number, which it replaces. Where that has a sign too, both are bonuses.
pub(super) fn plus_for_adding(old: &Node, new: &Node, field: &str) -> Option<Diagnostic> {
    let amount = digits(new)?.strip_prefix('+')?;
    let before = digits(old).filter(|it| *it != "0" && !it.starts_with('+'))?;
    let message = format!("`+{amount}` sets `{field}` to {amount}, and does not add to its {before}");
    let help = format!("to add, write `{{ $add: {amount} }}`; to set it, leave out the `+`");
    Some(Diagnostic::warning(&new.place, message).with_help(help))
}

fn split_number(head: &Node, tail: &Node) -> Option<Diagnostic> {
    let (first, rest) = digits(head).zip(digits(tail)).filter(|_| head.place.line == tail.place.line)?;
    let message = format!("the comma in `{first},{rest}` ends the number, so it would be {first}");
    Some(
        Diagnostic::error(&head.place, message)
            .with_help(format!("write `{first}{rest}`, or for a fraction `{first}.{rest}`")),
    )
}

/// Detects a thousands separator in a map. In `{ size: 1,000 }`, YAML reads `000` as a key without a colon.
pub(super) fn comma_in_number(before: &Node, key: &Node, value: &Node) -> Option<Diagnostic> {
    let after_key = key.place.source_line().chars().skip((key.place.column + key.place.width) as usize - 1);
    let has_colon = || after_key.skip_while(|c| *c == ' ').take(1).eq([':']);
    value.is_empty().then(|| split_number(before, key)).flatten().filter(|_| !has_colon())
}

/// Detects a thousands separator in a list. `[1,500]` may be two numbers, but nobody lists `000` or `050`.
pub(super) fn comma_in_listed_number(head: &Node, tail: &Node) -> Option<Diagnostic> {
    let is_group = digits(tail).is_some_and(|it| it.len() == 3 && it.starts_with('0') && !it.contains('.'));
    (is_group && tail.place.column == head.place.column + head.place.width + 1).then(|| split_number(head, tail))?
}

/// Returns the text that was probably meant as the value, if YAML read it as a comment or as the start of a block.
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

/// Returns help for a value that should be a whole number.
pub(super) fn number_help(node: &Node) -> &'static str {
    let text = node.text().map_or("", |text| text);
    if text.contains([',', '.']) && text.starts_with(|c: char| c.is_ascii_digit()) {
        WHOLE_NUMBERS
    } else if text.contains('-') && text.starts_with(|c: char| c.is_ascii_digit()) {
        "where a range is allowed, it is written `[4, 6]`"
    } else if node.map().is_some_and(|map| map.keys().any(|key| matches!(&**key, "add" | "mul"))) {
        "operators start with a dollar sign, as in `{ $add: 2 }`"
    } else {
        "type a whole number, such as `3`"
    }
}

/// Whether the lines under an empty value look like a drawing, which YAML took for comments.
pub(super) fn swallowed_drawing(node: &Node) -> bool {
    let below = node.place.file.line(node.place.line + 1);
    let is_indented = below.len() - below.trim_start().len() >= node.place.column as usize;
    node.is_empty() && is_indented && below.trim().starts_with("##") && !below.trim().contains(' ')
}

/// Returns help for an unknown key that is probably a punctuation mistake.
pub(crate) fn stray_key_help(key: &str, value: &Node) -> Option<String> {
    match key.rsplit_once(':').filter(|_| value.is_empty()) {
        // `mod:id` has a colon of its own.
        Some((field, value)) if !value.starts_with(char::is_alphabetic) => {
            Some(format!("put a space after the colon: `{field}: {value}`"))
        }
        None if value.is_empty() && key.starts_with(|c: char| c.is_ascii_digit()) => Some(WHOLE_NUMBERS.into()),
        None if value.is_empty() && key.contains([' ', '!', '.', '?']) => {
            Some("inside `{ }` a comma ends the value: put text that has one in quotes".into())
        }
        _ => None,
    }
}

/// Returns help for a key that lines up with an empty key just above it, and was probably meant to be inside it.
pub(super) fn outdented_key_help(key: &str, place: &Place) -> Option<String> {
    let above = place.file.line(place.line.saturating_sub(1));
    let is_level = above.len() - above.trim_start().len() + 1 == place.column as usize;
    let parent = above.trim().strip_suffix(':').filter(|it| is_level && !it.starts_with('#'))?;
    Some(indent_under(key.rsplit(':').next().unwrap_or(key), parent))
}

pub(super) fn indent_under(key: &str, parent: &str) -> String {
    format!("if `{key}` belongs to `{parent}`, indent it by two more spaces, or put it inside that one's braces")
}

const WHOLE_NUMBERS: &str = "type digits only, as in `3` or `1500`: no comma, point or fraction";
