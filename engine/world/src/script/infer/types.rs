//! The static types that the checker infers for script values.

use crate::script::callbacks::Callback;
use delvers_content::{Expected, defs::Kind};
use std::fmt;

/// A bit set of the kinds of value that an expression may have.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Kinds(u32);

impl Kinds {
    pub const NONE: Self = Self(0);
    /// `()` as an explicit "not found" result.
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
    pub const DRAFT: Self = Self(1 << 15);
    pub const CELLS: Self = Self(1 << 16);
    /// Any other kind, such as a range or a function.
    pub const OTHER: Self = Self(1 << 17);
    pub const ANY: Self = Self((1 << 18) - 1);
    /// `()` as the result of code that gives no value, such as an assignment.
    pub const NO_VALUE: Self = Self(1 << 18);

    pub const ABSENT: Self = Self::UNIT.union(Self::NO_VALUE);
    pub const NUMBER: Self = Self::INT.union(Self::FLOAT);
    pub const STRING_OR_CHAR: Self = Self::STRING.union(Self::CHAR);
    pub const PLACE: Self = Self::POS.union(Self::ACTOR).union(Self::PROP);
    /// The engine's handle types, whose properties are read-only.
    pub const HANDLE: Self = Self::PLACE
        .union(Self::AREA)
        .union(Self::ITEM)
        .union(Self::TEXT)
        .union(Self::STORE)
        .union(Self::DRAFT)
        .union(Self::CELLS);

    const NAMES: [(&str, Self); 17] = [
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
        ("Draft", Self::DRAFT),
        ("Cells", Self::CELLS),
        ("()", Self::UNIT),
    ];

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether the value, unless it is `()`, is certainly one of `others`.
    pub fn is_within(self, others: Self) -> bool {
        self.overlaps(others) && self.without(others.union(Self::ABSENT)) == Self::NONE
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
            Self::NO_VALUE => f.write_str("()"),
            _ if names.is_empty() => f.write_str("a range or a function"),
            _ => f.write_str(&names.join(" or ")),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Type {
    pub kinds: Kinds,
    /// The kinds of the elements that iterating over the value yields.
    pub elements: Kinds,
    pub detail: Detail,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    None,
    /// The map of fields that the engine passes to this callback.
    Facts(&'static Callback),
    /// A field of the map that a custom hook or rule receives.
    CustomField,
    /// A string that is `mod:id`, perhaps of a known kind.
    Id(Option<Kind>),
    /// A string that is one of these words.
    OneOf(&'static [&'static str]),
}

impl Type {
    pub const ANY: Self = Self::of(Kinds::ANY);
    /// The type of code that never completes normally, such as `return`.
    pub const NEVER: Self = Self { kinds: Kinds::NONE, elements: Kinds::NONE, detail: Detail::None };
    pub const NO_VALUE: Self = Self { kinds: Kinds::NO_VALUE, ..Self::NEVER };

    pub const fn of(kinds: Kinds) -> Self {
        Self { kinds, elements: Kinds::ANY, detail: Detail::None }
    }

    pub fn facts_of(callback: &'static Callback) -> Self {
        Self { detail: Detail::Facts(callback), ..Self::of(Kinds::MAP) }
    }

    /// Parses a type in the script API's notation, such as `[Pos] or ()`.
    pub fn parse(text: &str) -> Self {
        let one = |text: &str| match (text.strip_prefix('[').and_then(|it| it.strip_suffix(']')), Expected::named(text))
        {
            (Some(elements), _) => Self { elements: Self::parse(elements).kinds, ..Self::of(Kinds::ARRAY) },
            (_, Some(Expected::Id(kind))) => Self { detail: Detail::Id(Some(kind)), ..Self::of(Kinds::STRING) },
            (_, Some(_)) => Self::of(Kinds::STRING),
            _ if text == "Place" => Self::of(Kinds::PLACE),
            _ if text == "()" => Self { kinds: Kinds::UNIT, ..Self::NEVER },
            _ => Self::of(Kinds::NAMES.iter().find(|(name, _)| *name == text).map_or(Kinds::ANY, |it| it.1)),
        };
        text.split(" or ").map(one).fold(Self::NEVER, Self::or)
    }

    /// The union of two types.
    pub fn or(self, other: Self) -> Self {
        let is_void = |it: Self| it.kinds.without(Kinds::ABSENT) == Kinds::NONE;
        let detail = match () {
            () if is_void(self) => other.detail,
            () if is_void(other) || self.detail == other.detail => self.detail,
            () => Detail::None,
        };
        Self { kinds: self.kinds.union(other.kinds), elements: self.elements.union(other.elements), detail }
    }

    /// The type after the value is stored in a variable or passed to a function. A missing value becomes an ordinary
    /// `()` there, which the script can test.
    pub fn stored(self) -> Self {
        match self.kinds {
            Kinds::NONE => Self::ANY,
            kinds if kinds.overlaps(Kinds::NO_VALUE) => {
                Self { kinds: kinds.without(Kinds::NO_VALUE).union(Kinds::UNIT), ..self }
            }
            _ => self,
        }
    }

    pub fn is_unknown(self) -> bool {
        self.kinds.overlaps(Kinds::OTHER) && self.kinds.overlaps(Kinds::MAP)
    }

    /// Whether a value of this type could be a valid argument for `parameter`.
    pub fn fits(self, parameter: Self) -> bool {
        let are_lists = self.kinds == Kinds::ARRAY && parameter.kinds == Kinds::ARRAY;
        self.kinds.overlaps(parameter.kinds) && (!are_lists || self.elements.overlaps(parameter.elements))
    }
}
