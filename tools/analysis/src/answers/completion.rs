//! What could be typed at the cursor.

use crate::{
    index::{File, Index, Node},
    meaning::{Choice, Sort, Term, choices_like},
    source::Source,
    syntax::yaml::Part,
    text::Range,
};
use serde::Serialize;
use std::collections::HashSet;

/// Stands at the cursor while the file is scanned, so that there is a word even where nothing has been typed.
const PLACEHOLDER: &str = "x";
const MOST_ITEMS: usize = 300;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Completions {
    /// What an item replaces.
    pub range: Range,
    pub items: Vec<Completion>,
    /// Whether there are more, which typing on would bring up.
    pub is_cut_short: bool,
}

#[derive(Debug, Serialize)]
pub struct Completion {
    pub label: String,
    pub sort: Sort,
    pub detail: String,
    pub doc: String,
    pub text: String,
}

pub(crate) fn with_placeholder(source: &Source, cursor: usize) -> Source {
    // Decoding takes off one byte-order mark, and the text may start with another.
    let text = ["\u{feff}", &source.text[..cursor], PLACEHOLDER, &source.text[cursor..]].concat();
    Source::new(&source.path, source.role, text.as_bytes().into())
}

/// The other keys of the map that `node` stands in.
fn keys_beside<'a>(node: Node<'a>) -> HashSet<&'a str> {
    let is_beside = |it: &Node<'a>| it.index != node.index && it.word().parent == node.word().parent;
    let siblings = node.file.nodes().filter(is_beside).filter(|it| it.is_key() && it.word().map == node.word().map);
    siblings.map(Node::text).collect()
}

/// `file` has the placeholder at `cursor`, and `original` does not.
pub(crate) fn complete<'a>(file: File<'a>, original: &Source, cursor: usize, index: &Index<'a>) -> Option<Completions> {
    let term = Term::at(file, cursor + PLACEHOLDER.len()).filter(|term| term.span().start <= cursor)?;
    let (span, text) = (term.span(), &original.text);
    let start = text[span.start..cursor].rfind(' ').map_or(span.start, |space| span.start + space + 1);
    let rest = &text[cursor..span.end - PLACEHOLDER.len()];
    let end = cursor + rest.find(' ').unwrap_or(rest.len());
    let (typed, taken) = (&text[start..cursor], term.node().map(keys_beside).unwrap_or_default());

    let mut choices = choices_like(typed, term.wants(index), file, index);
    let is_itself = |choice: &Choice<'a>| choice.site.as_ref().is_some_and(|it| it.file.is(file) && it.span == span);
    choices.retain(|choice| !is_itself(choice) && !taken.contains(&*choice.label));
    let rank = |label: &str| (!label.rsplit(':').next().unwrap_or("").starts_with(typed), label.contains(':'));
    choices.sort_by_cached_key(|choice| (rank(&choice.label), choice.sort, choice.label.clone()));
    choices.dedup_by(|one, other| one.label == other.label);

    let is_new_key = term.node().is_some_and(|node| !node.is_key() && !node.word().is_quoted);
    let has_parameters = text[end..].trim_start().starts_with('(');
    let item = |Choice { label, sort, detail, doc, .. }| {
        let is_field = sort == Sort::Field || sort == Sort::Parameter && term.node().is_some_and(may_become_key);
        let text = match sort {
            _ if is_new_key && is_field => format!("{label}: "),
            Sort::Hook if !has_parameters => String::clone(&detail),
            _ => String::clone(&label),
        };
        Completion { label, sort, detail, doc, text }
    };
    let is_cut_short = choices.len() > MOST_ITEMS;
    let items = choices.into_iter().take(MOST_ITEMS).map(item).collect();
    Some(Completions { range: text.range(&(start..end)), items, is_cut_short })
}

fn may_become_key(node: Node<'_>) -> bool {
    node.word().part == Part::Either
}
