//! Feeds a tree to serde, so that plain `#[derive(Deserialize)]` types get errors with places and suggestions.
//!
//! Two conventions go beyond serde's own. An enum is written as `variant`, as `variant argument`, or as a map whose
//! `type` names the variant. And a newtype's name can ask the [`Scope`] to resolve and check the text inside it.

use super::{
    Entry, Node, NodeKey, Scalar, Value, fault::Fault, node::flag_named, syntax_hints, unknown_field::unknown_field,
};
use crate::{
    Diagnostic, Diagnostics, Id, Name, Place,
    scope::{Resolved, Scope},
};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, Visitor};
use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
};

/// What reading found out besides the value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    /// Strings that are read differently from how they are written: a bare id, or a number used as a name.
    pub texts: Vec<(NodeKey, Name)>,
    /// Numbers and booleans that are written as text: a number in quotes, or a word such as `yes`.
    pub data: Vec<(NodeKey, serde_json::Value)>,
    /// The files that the definition names, and where.
    pub files: Vec<(Id, Place)>,
    /// The texts that a player may be shown, and where.
    pub words: Vec<(Name, Place)>,
    /// Whether a parameter caused a warning. If so, the next load must read the definition again to repeat it.
    pub has_param_warnings: bool,
}

/// The newtype name for a value with two forms. Text is offered by `visit_some`, a map by `visit_newtype_struct`.
pub(crate) const SHORT_OR_LONG: &str = "short or long";

/// The newtype name for data in which `yes`, `no`, `on` and `off` stay words, as they may name a prompt's options.
const VERBATIM: &str = "Verbatim";

/// The most errors to look for in one definition. Each costs a pass over the tree, and nobody reads more.
const MOST_ATTEMPTS: usize = 50;

/// Deserialises a tree and reports all its errors. serde stops at the first, so this retries without each bad value.
pub(crate) fn read<T: DeserializeOwned>(node: &Node, scope: &Scope, faults: &mut Diagnostics) -> (Option<T>, Notes) {
    let mut value = None;
    let (is_valid, notes) =
        read_with(node, scope, faults, &mut |reader| T::deserialize(reader).map(|it| value = Some(it)));
    (value.filter(|_| is_valid), notes)
}

/// The part of [`read`] that is not generic. Such parts in this file are kept apart so that they are compiled only once.
#[inline(never)]
fn read_with(
    node: &Node,
    scope: &Scope,
    faults: &mut Diagnostics,
    deserialize: &mut dyn FnMut(Reader<'_>) -> Result<(), Fault>,
) -> (bool, Notes) {
    let mut context = Context {
        scope,
        left_out: HashSet::new(),
        notes: RefCell::default(),
        unknown: RefCell::default(),
        is_verbatim: Cell::default(),
    };
    for _ in 0..MOST_ATTEMPTS {
        context.notes.take();
        let result = deserialize(Reader { node, context: &context }).map_err(|fault| fault.at(node, &node.place));
        let unknown_fields = context.unknown.take();
        let is_whole = context.left_out.is_empty() && unknown_fields.is_empty();
        faults.extend(unknown_fields);
        match result {
            Ok(()) => return (is_whole, context.notes.take()),
            Err(fault) => {
                let culprit = fault.culprit().filter(|&culprit| culprit != node.key());
                faults.extend(fault.into_diagnostic());
                if !culprit.is_some_and(|culprit| context.left_out.insert(culprit)) {
                    break;
                }
            }
        }
    }
    (false, context.notes.take())
}

struct Context<'a> {
    scope: &'a Scope,
    left_out: HashSet<NodeKey>,
    notes: RefCell<Notes>,
    unknown: RefCell<Vec<Diagnostic>>,
    is_verbatim: Cell<bool>,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    context: &'a Context<'a>,
}

impl<'a> Reader<'a> {
    fn child<'de, S: DeserializeSeed<'de>>(self, node: &Node, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(Reader { node, context: self.context }).map_err(|fault| fault.at(node, &node.place))
    }

    /// Reads text that is not a node of its own: a key, or the argument after a variant's name.
    fn fragment<'de, S: DeserializeSeed<'de>>(self, text: &str, at: &Place, seed: S) -> Result<S::Value, Fault> {
        self.noted_fragment(text, at, seed).0
    }

    /// Also returns the text as it was read, such as a full id, if that is not as it was written.
    fn noted_fragment<'de, S: DeserializeSeed<'de>>(
        self,
        text: &str,
        at: &Place,
        seed: S,
    ) -> (Result<S::Value, Fault>, Option<Name>) {
        let noted = self.context.notes.borrow().texts.len();
        let data_noted = self.context.notes.borrow().data.len();
        let result = seed.deserialize(Reader { node: &Node::plain(text, at.clone()), context: self.context });
        let mut notes = self.context.notes.borrow_mut();
        notes.data.truncate(data_noted);
        (result, notes.texts.split_off(noted).pop().map(|(_, text)| text))
    }

    fn is_left_out(self, node: &Node) -> bool {
        self.context.left_out.contains(&node.key())
    }

    fn mismatch(self, expected: &str, help: &str) -> Fault {
        match syntax_hints::swallowed_text(self.node) {
            Some(meant) => Fault::new(
                format!("YAML does not take `{meant}` for a value, so there is nothing here"),
                format!("put it in quotes: \"{meant}\""),
            ),
            None => Fault::new(format!("expected {expected}, found {}", self.node.describe()), help),
        }
    }

    fn text(self) -> Result<&'a Name, Fault> {
        let help = if self.node.is_empty() { "write a value after the colon" } else { "put the text in quotes" };
        let text = self.node.text().filter(|_| syntax_hints::swallowed_text(self.node).is_none());
        text.ok_or_else(|| self.mismatch("text", help))
    }

    /// Reads a name, an id or a path, and resolves it by the scope's `check`.
    #[inline(never)]
    fn resolved_text(self, check: &'static str) -> Result<Name, Fault> {
        let text: Name = match self.context.scope.resolve(check, self.text()?, self.node.place.owner()) {
            Resolved::Name(text) => text,
            Resolved::File(id) => {
                self.context.notes.borrow_mut().files.push((id.clone(), self.node.place.clone()));
                id.as_str().into()
            }
            Resolved::Wrong(wrong) => return Err(Fault::new(wrong.message, wrong.help)),
            Resolved::InBrokenFile => return Err(Fault::already_reported()),
        };
        self.note_text(&text);
        Ok(text)
    }

    fn note_text(self, text: &Name) {
        if self.node.scalar() != Some(Scalar::Text(text)) {
            self.context.notes.borrow_mut().texts.push((self.node.key(), text.clone()));
        }
    }

    fn note_datum<T: Copy + Into<serde_json::Value>>(self, datum: T) -> T {
        if matches!(self.node.scalar(), Some(Scalar::Text(_))) {
            self.context.notes.borrow_mut().data.push((self.node.key(), datum.into()));
        }
        datum
    }

    fn entries(self, ignoring: Option<&'a str>) -> Result<impl Iterator<Item = (&'a Name, &'a Entry)>, Fault> {
        if self.node.map().is_none() && !self.node.is_empty() {
            let help = match (self.node.text(), self.node.items().first().and_then(Node::text)) {
                (Some(text), _) if Scalar::of(text) != Scalar::Text(text) => {
                    format!("name it, as in `{{ NAME: {text} }}`")
                }
                (_, Some(name)) if name.len() < 30 => {
                    format!("write it as `{{ {name}: VALUE }}`, or as indented `{name}: VALUE` lines")
                }
                _ => "write it as `{ name: VALUE }`, or as indented `name: VALUE` lines without a dash".into(),
            };
            return Err(self.mismatch("a map", &help));
        }
        Ok(self.node.entries().filter(move |(key, entry)| Some(&***key) != ignoring && !self.is_left_out(&entry.node)))
    }

    /// Returns the entries that are among the `known` fields, and reports the others.
    #[inline(never)]
    fn known_entries(self, known: &[&str], tag: Option<&'a str>) -> Result<Vec<(&'a Name, &'a Entry)>, Fault> {
        if self.node.map().is_none() && !self.node.is_empty() && known.len() > 1 {
            let some: Vec<String> = known.iter().take(6).map(|field| format!("`{field}`")).collect();
            let help = format!("write it as `{{ FIELD: VALUE }}`, with fields such as {}", some.join(", "));
            return Err(self.mismatch("a map", &help));
        }
        let mut entries = Vec::new();
        for (key, entry) in self.entries(tag)? {
            if known.contains(&&**key) {
                entries.push((key, entry));
            } else {
                self.context.unknown.borrow_mut().push(unknown_field(key, entry, known, self.node, self.context.scope));
            }
        }
        Ok(entries)
    }

    fn fields<'de, V: Visitor<'de>>(self, known: &[&str], tag: Option<&'a str>, visitor: V) -> Result<V::Value, Fault> {
        let entries = self.known_entries(known, tag)?;
        // A misspelt or skipped field also counts as missing, but reporting that would only repeat the error.
        let has_lost_fields = entries.len() + usize::from(tag.is_some()) < self.node.entries().count();
        let result = visitor.visit_map(Entries { reader: self, entries: entries.into_iter(), value: None });
        result.map_err(|fault| {
            if fault.is_missing_field() && has_lost_fields && fault.culprit().is_none() {
                Fault::already_reported()
            } else {
                fault
            }
        })
    }
}

macro_rules! forward {
    ($target:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.$target(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    forward!(deserialize_i64: deserialize_i8 deserialize_i16 deserialize_i32);
    forward!(deserialize_i64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_str: deserialize_string deserialize_identifier deserialize_bytes deserialize_byte_buf);
    forward!(deserialize_any: deserialize_f32 deserialize_f64 deserialize_unit);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let scalar = if self.context.is_verbatim.get() { self.node.scalar() } else { self.node.datum() };
        match (scalar, &self.node.value) {
            (Some(Scalar::Flag(flag)), _) => visitor.visit_bool(self.note_datum(flag)),
            (Some(Scalar::Whole(whole)), _) => visitor.visit_i64(whole),
            (Some(Scalar::Decimal(decimal)), _) => visitor.visit_f64(decimal),
            (Some(Scalar::Text(text)), _) => visitor.visit_str(text),
            (None, Value::List(_)) => self.deserialize_seq(visitor),
            (None, Value::Map(_)) => self.deserialize_map(visitor),
            (None, _) if syntax_hints::swallowed_text(self.node).is_some() => Err(self.mismatch("a value", "")),
            (None, _) => visitor.visit_unit(),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let flag = self.node.text().and_then(|text| flag_named(text)).map(|flag| self.note_datum(flag));
        visitor.visit_bool(flag.ok_or_else(|| self.mismatch("`true` or `false`", "type one of the two"))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.node.text().map_or("", |text| text.trim());
        // Accept `3.0` as an integer, but not `3.000`, which could mean three thousand.
        let digits = text.strip_suffix(".0").unwrap_or(text);
        match (digits.parse(), digits.parse()) {
            (Ok(signed), _) => visitor.visit_i64(self.note_datum(signed)),
            (_, Ok(unsigned)) => visitor.visit_u64(unsigned),
            _ => Err(self.mismatch("a whole number", syntax_hints::number_help(self.node))),
        }
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.text()?;
        self.note_text(text);
        visitor.visit_char(text.parse().map_err(|_| self.mismatch("one character", "type a single letter or sign"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.text()?;
        self.note_text(text);
        visitor.visit_str(text)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if syntax_hints::swallowed_drawing(self.node) {
            let help = "put `|` after the colon, to keep the lines below as they are";
            return Err(Fault::new(
                "YAML takes lines that start with `#` for comments, so there is nothing here",
                help,
            ));
        }
        let is_none = self.node.is_empty() && syntax_hints::swallowed_text(self.node).is_none();
        if is_none { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        if name == PLACED {
            let Place { line, column, width, .. } = self.node.place;
            let number = |value: u32| Node::plain(value.to_string(), self.node.place.clone());
            let [line, column, width] = [line, column, width].map(number);
            return visitor.visit_seq(Items { reader: self, items: [&line, &column, &width, self.node].into_iter() });
        }
        if name == VERBATIM {
            let outer = self.context.is_verbatim.replace(true);
            let value = visitor.visit_newtype_struct(self);
            self.context.is_verbatim.set(outer);
            return value;
        }
        if name == SHORT_OR_LONG && self.node.map().is_none() {
            return visitor.visit_some(self);
        }
        if !Scope::checks(name) {
            return visitor.visit_newtype_struct(self);
        }
        visitor.visit_str(&self.resolved_text(name)?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.node.map().is_some() {
            return Err(self.mismatch("a list", "write it as `[a, b]`, or as lines that start with `- `"));
        }
        visitor
            .visit_seq(Items { reader: self, items: self.node.items().iter().filter(|item| !self.is_left_out(item)) })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        match self.node.items() {
            items if items.iter().any(|item| self.is_left_out(item)) => Err(Fault::already_reported()),
            items if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.mismatch(&format!("a list of {length}"), "put the values in square brackets, with commas")),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(Entries { reader: self, entries: self.entries(None)?, value: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, known: &[&str], visitor: V) -> Result<V::Value, Fault> {
        self.fields(known, None, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_enum(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }
}

struct Items<'a, I> {
    reader: Reader<'a>,
    items: I,
}

impl<'de, 'n, I: Iterator<Item = &'n Node>> de::SeqAccess<'de> for Items<'_, I> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.items.next().map(|item| self.reader.child(item, seed)).transpose()
    }
}

struct Entries<'a, I> {
    reader: Reader<'a>,
    entries: I,
    value: Option<(&'a Name, &'a Node)>,
}

impl<'de, 'a, I: Iterator<Item = (&'a Name, &'a Entry)>> de::MapAccess<'de> for Entries<'a, I> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        let Some((key, entry)) = self.entries.next() else { return Ok(None) };
        let before = self.value.replace((key, &entry.node)).map(|(key, _)| key);
        let read = self.reader.fragment(key, &entry.key_place, seed);
        read.map(Some).map_err(|fault| self.reader.blame_key(fault, key, entry, before))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, node) = self.value.ok_or_else(|| Fault::custom("a value without a key"))?;
        self.reader.child(node, seed).map_err(|fault| self.reader.blame_value(fault, key, node))
    }
}

impl Reader<'_> {
    /// Places an error at a map's key, with a hint if the key looks like a slip in the indentation after the key `before`.
    #[inline(never)]
    fn blame_key(self, fault: Fault, key: &Name, entry: &Entry, before: Option<&Name>) -> Fault {
        let outdented = || {
            let owner = before.filter(|before| self.context.scope.has_parameter(before, key));
            let of_a_trait =
                owner.map(|owner| syntax_hints::indent_under(key.rsplit(':').next().unwrap_or(key), owner));
            of_a_trait.or_else(|| {
                syntax_hints::outdented_key_help(key, &entry.key_place).filter(|_| entry.node.text().is_some())
            })
        };
        let help = syntax_hints::stray_key_help(key, &entry.node).or_else(outdented);
        fault.prefer_help(help).at(&entry.node, &entry.key_place)
    }

    #[inline(never)]
    fn blame_value(self, fault: Fault, key: &Name, node: &Node) -> Fault {
        fault.prefer_help(node.text().and_then(|text| self.context.scope.help_for_trait(key, text)))
    }
}

const TAG: &str = "type";

impl<'a> Reader<'a> {
    /// Splits an enum's text into the variant's name and its argument, which may be empty.
    fn variant_and_argument(self) -> Result<(&'a str, &'a str), Fault> {
        let node =
            if self.node.map().is_some() { self.node.get(TAG).ok_or(Fault::missing_field(TAG))? } else { self.node };
        let text = Reader { node, ..self }.text()?.trim();
        Ok(text.split_once(' ').map_or((text, ""), |(variant, argument)| (variant, argument.trim())))
    }
}

impl<'de> de::EnumAccess<'de> for Reader<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        let variant = seed.deserialize(self.variant_and_argument()?.0.into_deserializer());
        Ok((variant.map_err(|fault: Fault| fault.at(self.node, self.node.place_of(&[TAG])))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        match self.variant_and_argument()? {
            (_, "") if self.node.map().is_none() => Ok(()),
            (_, "") => self.fields(&[], Some(TAG), de::IgnoredAny).map(|_| ()),
            (variant, extra) => {
                Err(Fault::new(format!("`{variant}` takes nothing after it"), format!("delete `{extra}`")))
            }
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Fault> {
        match self.variant_and_argument()? {
            (variant, "") => Err(Fault::new(
                format!("`{variant}` needs something after it"),
                "add its name or number, after a space",
            )),
            (variant, argument) => {
                let (value, as_read) = self.noted_fragment(argument, &self.node.place, seed);
                as_read.inspect(|argument| self.note_text(&format!("{variant} {argument}").into()));
                value
            }
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, known: &'static [&'static str], visitor: V) -> Result<V::Value, Fault> {
        match self.variant_and_argument()? {
            // A struct variant may be written as its name alone, if every field has a default.
            (_, "") if self.node.map().is_none() => {
                Reader { node: &Node::new(Value::Empty, self.node.place.clone()), ..self }.fields(known, None, visitor)
            }
            _ => self.fields(known, Some(TAG), visitor),
        }
    }
}

/// The newtype name that asks the reader for a line, a column and a width before the value.
pub(crate) const PLACED: &str = "$placed";
