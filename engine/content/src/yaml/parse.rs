//! From text to trees: repeated keys, aliases and `<<` are settled here.

use super::{Entry, Map, Node, Value, slips};
use crate::{Diagnostic, Diagnostics, Place, SourceFile, limits};
use granit_parser::{Event, Options, Parser, ScalarStyle, Span};
use std::{collections::HashMap, sync::Arc};

/// The documents of a file, leaving out empty ones; nothing if its syntax is broken.
pub(crate) fn parse(file: &Arc<SourceFile>, faults: &mut Diagnostics) -> Option<Vec<Node>> {
    let mut options = Options::default();
    options.set_emit_comments(false);
    let mut builder = Builder { file, open: Vec::new(), anchors: HashMap::new(), aliased: 0, documents: Vec::new() };
    for event in Parser::new_from_str_with_options(&file.text, options) {
        let event = event.map_err(|error| slips::explain_syntax(file, &error));
        let taken = event.and_then(|(event, span)| builder.take(event, &span, faults));
        faults.keep(taken)?;
    }
    Some(builder.documents)
}

/// A finished node, with the measures that the limits need.
#[derive(Clone)]
struct Built {
    node: Node,
    values: usize,
    depth: usize,
}

/// A list or map that has not ended yet. A map's keys and values alternate in `children`.
struct Open {
    place: Place,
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
            Event::Scalar { value, style, anchor_id, .. } => {
                let quoted = !matches!(style, ScalarStyle::Plain { .. });
                // The parser reports a missing value as a `~` that takes up no text.
                let is_empty = !quoted && matches!(&*value, "" | "~" | "null");
                let value = if is_empty { Value::Empty } else { Value::Text { text: value.into(), quoted } };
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
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                self.check_depth(1, &place)?;
                self.open.push(Open { place, anchor: anchor_id, children: Vec::new() });
                Ok(())
            }
            Event::SequenceEnd { .. } => self.close(|items| Value::List(Arc::new(items))),
            Event::MappingEnd { .. } => self.close(|pairs| Value::Map(Arc::new(pair_up(pairs, faults)))),
            _ => Ok(()),
        }
    }

    fn check_depth(&self, more: usize, place: &Place) -> Result<(), Diagnostic> {
        if self.open.len() + more <= limits::NESTING {
            return Ok(());
        }
        Err(Diagnostic::error(place, format!("maps and lists are nested more than {} deep", limits::NESTING)))
    }

    fn close(&mut self, make: impl FnOnce(Vec<Node>) -> Value) -> Result<(), Diagnostic> {
        let Some(Open { place, anchor, children }) = self.open.pop() else { return Ok(()) };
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

fn pair_up(keys_and_values: Vec<Node>, faults: &mut Diagnostics) -> Map {
    let mut map = Map::with_capacity_and_hasher(keys_and_values.len() / 2, Default::default());
    let mut borrowed = Vec::new();
    let mut nodes = keys_and_values.into_iter();
    while let (Some(key), Some(mut node)) = (nodes.next(), nodes.next()) {
        // A missing value has no text of its own, and a block starts on a later line: the key is what to point at.
        if node.is_empty() || (node.text().is_none() && node.place.line > key.place.line) {
            node.place = key.place.clone();
        }
        match &key.value {
            Value::Text { text, quoted: false } if &**text == "<<" => borrowed.push(node),
            Value::Text { text, .. } => match map.get(text) {
                Some(first) => faults.push(slips::given_twice(text, &key.place, &first.key_place)),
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
