//! The YAML tree: nodes with their values and source positions.

use crate::{Diagnostic, Name, Place};
use indexmap::IndexMap;
use std::sync::Arc;

/// A YAML value with its position. Cheap to clone: a merged tree shares its unchanged parts with its base.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Value,
    /// Where the value was last written.
    pub place: Place,
    /// The places of the earlier values that this one replaced or was computed from.
    pub earlier: Option<Arc<[Place]>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// A key with nothing after it.
    Empty,
    /// A scalar, kept as it was typed. Only the field that reads it knows whether `1984` is a number or a name.
    Text {
        text: Name,
        quoted: bool,
    },
    List(Arc<Vec<Node>>),
    Map(Arc<Map>),
}

pub(crate) type Map = IndexMap<Name, Entry, foldhash::fast::RandomState>;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub key_place: Place,
    pub node: Node,
}

/// What unquoted text means where no type is expected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scalar<'a> {
    Flag(bool),
    Whole(i64),
    Decimal(f64),
    Text(&'a str),
}

impl<'a> Scalar<'a> {
    pub fn of(text: &'a str) -> Self {
        // Rust would also take `inf` and `nan` for numbers.
        let is_numeric = || text.chars().all(|c| c.is_ascii_digit() || "+-.eE".contains(c));
        let in_base = |prefix, base| i64::from_str_radix(text.strip_prefix(prefix)?, base).ok();
        match text {
            "true" | "True" | "TRUE" => Self::Flag(true),
            "false" | "False" | "FALSE" => Self::Flag(false),
            _ if text.starts_with(|c: char| c.is_ascii_alphabetic()) => Self::Text(text),
            _ if let Some(whole) = in_base("0x", 16).or(in_base("0o", 8)) => Self::Whole(whole),
            _ => match (text.parse(), text.parse::<f64>()) {
                (Ok(whole), _) => Self::Whole(whole),
                (_, Ok(decimal)) if is_numeric() && decimal.is_finite() => Self::Decimal(decimal),
                _ => Self::Text(text),
            },
        }
    }
}

/// Parses `true`, `yes`, `on`, `false`, `no` or `off`, in any case. Used for boolean fields and for parameters.
pub(crate) fn flag_named(text: &str) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    is_among(["true", "yes", "on"]).then_some(true).or(is_among(["false", "no", "off"]).then_some(false))
}

/// A node's identity, which is its address. Valid for as long as its tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeKey(usize);

impl Node {
    pub fn new(value: Value, place: Place) -> Self {
        Self { value, place, earlier: None }
    }

    pub fn plain(text: impl Into<Name>, place: Place) -> Self {
        Self::new(Value::Text { text: text.into(), quoted: false }, place)
    }

    pub fn key(&self) -> NodeKey {
        NodeKey(std::ptr::from_ref(self) as usize)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.value, Value::Empty)
    }

    pub fn text(&self) -> Option<&Name> {
        match &self.value {
            Value::Text { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn scalar(&self) -> Option<Scalar<'_>> {
        match &self.value {
            Value::Text { text, quoted: true } => Some(Scalar::Text(text)),
            Value::Text { text, quoted: false } => Some(Scalar::of(text)),
            _ => None,
        }
    }

    /// Like [`Node::scalar`], but `yes`, `no`, `on` and `off` are booleans too.
    pub fn datum(&self) -> Option<Scalar<'_>> {
        match &self.value {
            Value::Text { text, quoted: false } => flag_named(text).map(Scalar::Flag).or(self.scalar()),
            _ => self.scalar(),
        }
    }

    pub fn map(&self) -> Option<&Map> {
        match &self.value {
            Value::Map(map) => Some(map),
            _ => None,
        }
    }

    /// Returns the entries of a map. Empty for any other value.
    pub fn entries(&self) -> impl Iterator<Item = (&Name, &Entry)> + Clone {
        self.map().into_iter().flatten()
    }

    /// The items of a list. A lone value counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            Value::Empty => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        Some(&self.map()?.get(key)?.node)
    }

    pub fn at(&self, path: &[&str]) -> Option<&Node> {
        path.iter().try_fold(self, |node, key| node.get(key))
    }

    /// Where a key of this map was last written.
    pub fn key_place(&self, key: &str) -> Option<&Place> {
        Some(&self.map()?.get(key)?.key_place)
    }

    /// Returns the place of the value at `path`, or of its nearest ancestor that exists.
    pub fn place_of(&self, path: &[&str]) -> &Place {
        let mut node = self;
        for key in path {
            let Some(inner) = node.get(key) else { break };
            node = inner;
        }
        &node.place
    }

    /// Returns every place that set or changed the value, oldest first.
    pub fn history(&self) -> impl Iterator<Item = &Place> {
        self.earlier.iter().flat_map(|places| places.iter()).chain([&self.place])
    }

    /// Describes the value for a "found …" message.
    pub fn describe(&self) -> String {
        const LONGEST: usize = 40;
        match &self.value {
            Value::Empty => "nothing".into(),
            Value::Text { text, .. } if text.chars().count() > LONGEST => "a long text".into(),
            Value::Text { text, quoted: true } if Scalar::of(text) != Scalar::Text(text) => {
                format!("the text \"{text}\"")
            }
            Value::Text { text, .. } => format!("`{text}`"),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "a map".into(),
        }
    }

    /// Returns an error unless the node is a map or is empty. `holding` says what the map should contain.
    pub fn expect_map(&self, holding: impl std::fmt::Display) -> Result<(), Diagnostic> {
        if self.map().is_some() || self.is_empty() {
            return Ok(());
        }
        let message = format!("expected {holding}, found {}", self.describe());
        Err(Diagnostic::error(&self.place, message).with_help("write each as `name: value`, indented, without a dash"))
    }

    /// Whether two trees have equal values, ignoring where they were written.
    pub fn same_value(&self, other: &Node) -> bool {
        match (&self.value, &other.value) {
            (Value::Empty, Value::Empty) => true,
            (Value::Text { text: a, .. }, Value::Text { text: b, .. }) => a == b,
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.same_value(b))
            }
            (Value::Map(a), Value::Map(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.0 == b.0 && a.1.node.same_value(&b.1.node))
            }
            _ => false,
        }
    }
}
