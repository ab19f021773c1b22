//! Adds an entry to a map in a definition, and leaves the rest of the text as it is.

use super::spot::{Edit, Subject};
use crate::index::{Index, Node};

fn column_of(node: Node<'_>) -> usize {
    let text = &node.file.source.text;
    node.span().start - text.line(text.line_of(node.span().start)).start - usize::from(node.word().is_quoted)
}

/// Makes `entry` the first under `key`, in braces or on a line of its own as the others are.
fn insert(key: Node<'_>, entry: &str) -> Result<Edit, String> {
    let (text, first) = (&key.file.source.text, key.children().next());
    let (at, new) = match key.word().brace {
        Some(brace) => (brace + 1, format!(" {entry}{}", if first.is_some() { "," } else { " " })),
        None if key.value().is_some() => return Err(format!("`{}` is not written as a map", key.text())),
        None => {
            let indent = " ".repeat(first.map_or(column_of(key) + 2, column_of));
            (text.line(text.line_of(key.span().end)).end, format!("{}{indent}{entry}", text.line_ending()))
        }
    };
    Ok(Edit::new(key.file, &(at..at), new))
}

/// `entry` is YAML on one line, such as `g: goblin`.
pub(crate) fn add(subject: &Subject, field: &str, entry: &str, root: &str, index: &Index<'_>) -> Result<Edit, String> {
    let headings: Vec<_> = subject.headings_in(root, index).collect();
    match (headings.iter().find_map(|heading| heading.get(field)), headings.first()) {
        (Some(map), _) => insert(map.get("$replace").unwrap_or(map), entry),
        (None, Some(&heading)) => insert(heading, &format!("{field}: {{ {entry} }}")),
        (None, None) => Err(format!("this mod neither defines nor patches `{}`", subject.id)),
    }
}
