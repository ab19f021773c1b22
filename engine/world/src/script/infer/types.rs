//! What is known of a value before the script runs.

use crate::script::callbacks::Callback;
use delvers_content::{Expected, defs::Kind};
use std::fmt;

/// The kinds of value that something may be.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kinds(u32);

impl Kinds {
    pub const NONE: Self = Self(0);
    /// `()`, as what a search gives when it finds nothing.
    pub const UNIT: Self = Self(1);
    pub const BOOL: Self = Self(1 << 1);
    pub const INT: Self = Self(1 << 2);
    pub const FLOAT: Self = Self(1 << 3);
    pub const STRING: Self = Self(1 << 4);
    pub const CHAR: Self = Self(1 << 5);
    pub const ARRAY: Self = Self(1 << 6);
    pub const MAP: Self = Self(1 << 7);
    pub const ACTOR: Self = Self(1 << 8);
    pub const POS: Self = Self(1 << 9);
    pub const PROP: Self = Self(1 << 10);
    pub const AREA: Self = Self(1 << 11);
    pub const ITEM: Self = Self(1 << 12);
    pub const TEXT: Self = Self(1 << 13);
    pub const STORE: Self = Self(1 << 14);
    /// A range, a function and the like.
    pub const OTHER: Self = Self(1 << 15);
    pub const ANY: Self = Self((1 << 16) - 1);
    /// `()`, as what comes of giving no value at all.
    pub const NOTHING: Self = Self(1 << 16);

    pub const ABSENT: Self = Self::UNIT.and(Self::NOTHING);
    pub const NUMBER: Self = Self::INT.and(Self::FLOAT);
    pub const WORDS: Self = Self::STRING.and(Self::CHAR);
    pub const PLACE: Self = Self::POS.and(Self::ACTOR).and(Self::PROP);
    /// The engine's own, which have properties that can only be read.
    pub const HANDLE: Self = Self::PLACE.and(Self::AREA).and(Self::ITEM).and(Self::TEXT).and(Self::STORE);

    const NAMES: [(&str, Self); 15] = [
        ("bool", Self::BOOL),
        ("int", Self::INT),
        ("float", Self::FLOAT),
        ("string", Self::STRING),
        ("char", Self::CHAR),
        ("array", Self::ARRAY),
        ("map", Self::MAP),
        ("Actor", Self::ACTOR),
        ("Pos", Self::POS),
        ("Prop", Self::PROP),
        ("Area", Self::AREA),
        ("Item", Self::ITEM),
        ("Text", Self::TEXT),
        ("Store", Self::STORE),
        ("()", Self::UNIT),
    ];

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether a value that is there at all is surely one of `others`.
    pub fn is_within(self, others: Self) -> bool {
        self.overlaps(others) && self.without(others.and(Self::ABSENT)) == Self::NONE
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> + Clone {
        Self::NAMES.into_iter().filter(move |(_, kind)| self.overlaps(*kind)).map(|(name, _)| name)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.names().collect();
        match *self {
            Self::ANY => f.write_str("any"),
            Self::NOTHING => f.write_str("()"),
            _ if names.is_empty() => f.write_str("a range or a function"),
            _ => f.write_str(&names.join(" or ")),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Type {
    pub kinds: Kinds,
    /// What going through it gives.
    pub elements: Kinds,
    pub detail: Detail,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    None,
    /// A map with the fields that this callback is told.
    Facts(&'static Callback),
    /// A field of what a mod's own hook or rule is told.
    Told,
    /// A string that is `mod:id`, perhaps of a known kind.
    Id(Option<Kind>),
}

impl Type {
    pub const ANY: Self = Self::of(Kinds::ANY);
    /// Of what does not end in the usual way, such as `return`.
    pub const NEVER: Self = Self { kinds: Kinds::NONE, elements: Kinds::NONE, detail: Detail::None };
    pub const NOTHING: Self = Self { kinds: Kinds::NOTHING, ..Self::NEVER };

    pub const fn of(kinds: Kinds) -> Self {
        Self { kinds, elements: Kinds::ANY, detail: Detail::None }
    }

    pub fn facts_of(callback: &'static Callback) -> Self {
        Self { detail: Detail::Facts(callback), ..Self::of(Kinds::MAP) }
    }

    /// As the script API writes it: `[Pos] or ()`.
    pub fn written(text: &str) -> Self {
        let one = |text: &str| match (text.strip_prefix('[').and_then(|it| it.strip_suffix(']')), Expected::named(text))
        {
            (Some(elements), _) => Self { elements: Self::written(elements).kinds, ..Self::of(Kinds::ARRAY) },
            (_, Some(Expected::Id(kind))) => Self { detail: Detail::Id(Some(kind)), ..Self::of(Kinds::STRING) },
            (_, Some(_)) => Self::of(Kinds::STRING),
            _ if text == "Place" => Self::of(Kinds::PLACE),
            _ if text == "()" => Self { kinds: Kinds::UNIT, ..Self::NEVER },
            _ => Self::of(Kinds::NAMES.iter().find(|(name, _)| *name == text).map_or(Kinds::ANY, |it| it.1)),
        };
        text.split(" or ").map(one).fold(Self::NEVER, Self::or)
    }

    /// One or the other.
    pub fn or(self, other: Self) -> Self {
        let is_void = |it: Self| it.kinds.without(Kinds::ABSENT) == Kinds::NONE;
        let detail = match () {
            () if is_void(self) => other.detail,
            () if is_void(other) || self.detail == other.detail => self.detail,
            () => Detail::None,
        };
        Self { kinds: self.kinds.and(other.kinds), elements: self.elements.and(other.elements), detail }
    }

    /// Once it is in a variable or handed to a function, where it can be tested.
    pub fn stored(self) -> Self {
        match self.kinds {
            Kinds::NONE => Self::ANY,
            kinds if kinds.overlaps(Kinds::NOTHING) => {
                Self { kinds: kinds.without(Kinds::NOTHING).and(Kinds::UNIT), ..self }
            }
            _ => self,
        }
    }

    pub fn is_unknown(self) -> bool {
        self.kinds.overlaps(Kinds::OTHER) && self.kinds.overlaps(Kinds::MAP)
    }

    /// Whether it may be what a parameter takes.
    pub fn fits(self, parameter: Self) -> bool {
        let are_lists = self.kinds == Kinds::ARRAY && parameter.kinds == Kinds::ARRAY;
        self.kinds.overlaps(parameter.kinds) && (!are_lists || self.elements.overlaps(parameter.elements))
    }
}
