//! Parses text into trees. Handles duplicate keys, aliases and the `<<` merge key.

use super::{Entry, Map, Node, Scalar, Value, syntax_hints};
use crate::{Diagnostic, Diagnostics, Place, SourceFile, limits};
use granit_parser::{Event, Options, Parser, ScalarStyle, Span, Tag};
use std::{collections::HashMap, sync::Arc};

/// Returns the non-empty documents of a file, or `None` if it has a syntax error.
pub(crate) fn parse(file: &Arc<SourceFile>, faults: &mut Diagnostics) -> Option<Vec<Node>> {
    let mut builder = Builder { file, open: Vec::new(), anchors: HashMap::new(), aliased: 0, documents: Vec::new() };
    let mut options = Options::default();
    options.set_emit_comments(false);
    for event in Parser::new_from_str_with_options(&file.text, options) {
        let event = event.map_err(|error| syntax_hints::explain_syntax(file, &error));
        let taken = event.and_then(|(event, span)| builder.take(event, &span, faults));
        faults.keep(taken)?;
    }
    Some(builder.documents)
}

/// A finished node, with its number of values and its depth, for checking the limits.
#[derive(Clone)]
struct Built {
    node: Node,
    values: usize,
    depth: usize,
}

/// A list or map that has not ended yet. A map's keys and values alternate in `children`.
struct Open {
    place: Place,
    is_map: bool,
    anchor: usize,
    children: Vec<Built>,
}

struct Builder<'a> {
    file: &'a Arc<SourceFile>,
    open: Vec<Open>,
    anchors: HashMap<usize, Built>,
    aliased: usize,
    documents: Vec<Node>,
}

impl Builder<'_> {
    fn place(&self, span: &Span) -> Place {
        let (start, end) = (span.start, span.end);
        let width = if start.line() == end.line() { end.col().saturating_sub(start.col()) } else { 1 };
        Place {
            file: self.file.clone(),
            line: start.line() as u32,
            column: start.col() as u32 + 1,
            width: width as u32,
        }
    }

    fn take(&mut self, event: Event<'_>, span: &Span, faults: &mut Diagnostics) -> Result<(), Diagnostic> {
        let place = self.place(span);
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let mut quoted = !matches!(style, ScalarStyle::Plain { .. });
                // The parser reports a missing value as a `~` that takes up no text.
                let mut text = if place.width == 0 && !quoted { "" } else { &*value };
                let is_float = tag.as_ref().is_some_and(|tag| tag.core_suffix() == Some("float"));
                match tag.map(|tag| is_tagged_as_text(&tag, text).ok_or_else(|| self.stray_tag(&tag, text, &place))) {
                    Some(Ok(is_text)) => quoted = is_text,
                    // Carry on with the value as text, so that one mistake gives only one error.
                    Some(Err(fault)) => {
                        faults.push(fault);
                        (text, quoted) = (if text.is_empty() { "!" } else { text }, true);
                    }
                    None => {}
                }
                // A key is always a name, even `null` or `~`.
                let is_key = self.open.last().is_some_and(|open| open.is_map && open.children.len() % 2 == 0);
                let is_empty = !quoted && (text.is_empty() || !is_key && is_null(text));
                if is_empty && text == "~" {
                    faults.extend(self.pending_key().and_then(|key| syntax_hints::tilde_for_a_character(key, &place)));
                }
                let text =
                    if is_float && text.parse::<i64>().is_ok() { format!("{text}.0").into() } else { text.into() };
                let value = if is_empty { Value::Empty } else { Value::Text { text, quoted } };
                self.finish(Built { node: Node::new(value, place), values: 1, depth: 0 }, anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let Some(built) = self.anchors.get(&anchor_id).cloned() else {
                    return Err(Diagnostic::error(&place, "this alias is inside the value that it names"));
                };
                self.aliased += built.values;
                if self.aliased > limits::ALIASED_VALUES {
                    let message = format!("aliases add more than {} values to this file", limits::ALIASED_VALUES);
                    return Err(Diagnostic::error(&place, message).with_help("share fields with `extends` instead"));
                }
                self.finish(built, 0)
            }
            Event::SequenceStart { anchor_id, ref tag, .. } | Event::MappingStart { anchor_id, ref tag, .. } => {
                let is_map = matches!(event, Event::MappingStart { .. });
                let stray = tag.as_ref().filter(|tag| tag.core_suffix() != Some(if is_map { "map" } else { "seq" }));
                faults.extend(stray.map(|tag| self.stray_tag(tag, "", &place)));
                self.check_depth(1, &place)?;
                self.open.push(Open { place, is_map, anchor: anchor_id, children: Vec::new() });
                Ok(())
            }
            Event::SequenceEnd { .. } => self.close(|items| {
                faults.extend(
                    items.windows(2).filter_map(|pair| syntax_hints::comma_in_listed_number(&pair[0], &pair[1])),
                );
                Value::List(Arc::new(items))
            }),
            Event::MappingEnd { .. } => self.close(|pairs| Value::Map(Arc::new(pair_up(pairs, faults)))),
            _ => Ok(()),
        }
    }

    /// The key whose value is being read, if that is in a map.
    fn pending_key(&self) -> Option<&Node> {
        let open = self.open.last().filter(|open| open.is_map && open.children.len() % 2 == 1)?;
        open.children.last().map(|key| &key.node)
    }

    /// Builds the error for an unsupported tag. It points at the key, since the parser gives a tag no position.
    fn stray_tag(&self, tag: &Tag, text: &str, value: &Place) -> Diagnostic {
        syntax_hints::stray_tag(&tag.original(), text, self.pending_key().map_or(value, |key| &key.place))
    }

    fn check_depth(&self, more: usize, place: &Place) -> Result<(), Diagnostic> {
        if self.open.len() + more <= limits::NESTING {
            return Ok(());
        }
        Err(Diagnostic::error(place, format!("maps and lists are nested more than {} deep", limits::NESTING)))
    }

    fn close(&mut self, make: impl FnOnce(Vec<Node>) -> Value) -> Result<(), Diagnostic> {
        let Some(Open { place, anchor, children, .. }) = self.open.pop() else { return Ok(()) };
        let values = 1 + children.iter().map(|child| child.values).sum::<usize>();
        let depth = 1 + children.iter().map(|child| child.depth).max().unwrap_or(0);
        let node = Node::new(make(children.into_iter().map(|child| child.node).collect()), place);
        self.finish(Built { node, values, depth }, anchor)
    }

    fn finish(&mut self, built: Built, anchor: usize) -> Result<(), Diagnostic> {
        self.check_depth(built.depth, &built.node.place)?;
        if anchor != 0 {
            self.anchors.insert(anchor, built.clone());
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(built),
            None if built.node.is_empty() => {}
            None => self.documents.push(built.node),
        }
        Ok(())
    }
}

fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

/// Whether a tag makes its scalar a string. `None` if the tag is not a core YAML tag, or does not fit the text.
fn is_tagged_as_text(tag: &Tag, text: &str) -> Option<bool> {
    match (tag.core_suffix(), Scalar::of(text)) {
        (Some("str"), _) => Some(true),
        (Some("null"), _) => is_null(text).then_some(false),
        (Some("bool"), Scalar::Flag(_))
        | (Some("int" | "float"), Scalar::Whole(_))
        | (Some("float"), Scalar::Decimal(_)) => Some(false),
        _ => (tag.original() == "!!merge").then_some(false),
    }
}

fn pair_up(keys_and_values: Vec<Node>, faults: &mut Diagnostics) -> Map {
    let mut map = Map::with_capacity_and_hasher(keys_and_values.len() / 2, Default::default());
    let mut borrowed = Vec::new();
    let mut nodes = keys_and_values.into_iter();
    while let (Some(key), Some(mut node)) = (nodes.next(), nodes.next()) {
        if let Some(fault) = map.last().and_then(|(_, before)| syntax_hints::comma_in_number(&before.node, &key, &node))
        {
            faults.push(fault);
            continue;
        }
        // Point at the key if the value is missing, and so has no text, or is a block that starts on a later line.
        if node.is_empty() || (node.text().is_none() && node.place.line > key.place.line) {
            node.place = key.place.clone();
        }
        match &key.value {
            Value::Text { text, quoted: false } if &**text == "<<" => borrowed.push(node),
            Value::Text { text, .. } => match map.get(text) {
                Some(first) => faults.push(syntax_hints::given_twice(text, &key.place, &first.key_place)),
                None => _ = map.insert(text.clone(), Entry { key_place: key.place, node }),
            },
            _ => faults.push(
                Diagnostic::error(&key.place, format!("a key must be a name, not {}", key.describe()))
                    .with_help("if this is text that starts with `{` or `[`, put it in quotes"),
            ),
        }
    }
    for source in borrowed.iter().flat_map(Node::items) {
        faults.keep(source.expect_map("a map after `<<`"));
        for (key, entry) in source.entries() {
            map.entry(key.clone()).or_insert_with(|| entry.clone());
        }
    }
    map
}
