//! Small value types for fields. Each validates its value when it is deserialised.

use crate::{Name, expected::check, id::checked_text, limits};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, de};
use std::{borrow::Borrow, fmt, ops::RangeInclusive};

pub(crate) fn yes() -> bool {
    true
}

pub(crate) fn one() -> Span<0, 100> {
    Span::of(1, 1)
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Within<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Within<MIN, MAX> {
    pub(crate) const fn of(value: i32) -> Self {
        Self(value)
    }

    /// Clamps `value` to the allowed range.
    pub fn nearest(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub const fn get(self) -> i32 {
        self.0
    }
}

/// The default is the allowed value nearest to 0.
impl<const MIN: i32, const MAX: i32> Default for Within<MIN, MAX> {
    fn default() -> Self {
        Self(0.clamp(MIN, MAX))
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<i64> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let fitting = i32::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value));
        fitting.map(Self).ok_or_else(|| format!("{value} is out of range\nuse a number from {MIN} to {MAX}"))
    }
}

pub type Amount = Within<{ -limits::NUMBER }, { limits::NUMBER }>;
pub type Count = Within<0, { limits::NUMBER }>;
pub type Weight = Within<0, 1_000_000>;
pub type Percent = Within<0, 100>;

/// Actions in a round, in percent. As a modifier, it multiplies another speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
#[serde(transparent)]
pub struct Speed(Within<10, 1_000>);

impl Speed {
    pub const USUAL: Self = Self(Within::of(100));

    pub const fn percent(self) -> i32 {
        self.0.get()
    }

    /// Multiplies speeds. Only the product is kept within the limits, so the order does not matter.
    pub fn product(speeds: impl IntoIterator<Item = Self>) -> Self {
        let unusual = speeds.into_iter().filter(|&speed| speed != Self::USUAL);
        let percent = unusual.fold(100.0, |percent, speed| percent * f64::from(speed.percent()) / 100.0);
        Self(Within::nearest(percent.round() as i32))
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::USUAL
    }
}

/// One number, or `[least, most]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Vec<Within<MIN, MAX>>")]
pub struct Span<const MIN: i32, const MAX: i32> {
    pub least: i32,
    pub most: i32,
}

impl<const MIN: i32, const MAX: i32> Span<MIN, MAX> {
    pub(crate) const fn of(least: i32, most: i32) -> Self {
        Self { least, most }
    }

    pub fn range(self) -> RangeInclusive<i32> {
        self.least..=self.most
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<Vec<Within<MIN, MAX>>> for Span<MIN, MAX> {
    type Error = String;

    fn try_from(numbers: Vec<Within<MIN, MAX>>) -> Result<Self, String> {
        match numbers[..] {
            [Within(only)] => Ok(Self { least: only, most: only }),
            [Within(least), Within(most)] if least <= most => Ok(Self { least, most }),
            [Within(most), Within(least)] => Err(format!("this range runs backwards\nwrite `[{least}, {most}]`")),
            _ => Err("expected one number or two\nwrite `4`, or `[4, 6]` for anything from 4 to 6".into()),
        }
    }
}

/// Red, green, blue and opacity; written `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(hex)) => Ok(Self::rgb(hex)),
            (8, Ok(hex)) => Ok(Self(hex.to_be_bytes())),
            _ => Err(format!("`{text}` is not a colour\nwrite six hex digits in quotes, as in \"#ff8800\"")),
        }
    }
}

macro_rules! game_name {
    ($(#[$doc:meta])* $name:ident, $check:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        pub struct $name(pub Name);

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                checked_text(from, $check).map(Self)
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }
    };
}

game_name! {
    /// One of the game's stats or pools.
    StatName, check::STAT
}
game_name! {
    /// One of the game's pools.
    PoolName, check::POOL
}
game_name! {
    /// One of the game's slots.
    SlotName, check::SLOT
}
game_name! {
    /// A kind of item that a slot can hold: the `holds` value of one of the game's slots.
    SlotKind, check::SLOT_KIND
}

/// Values by stat name. A missing stat is 0. The value for a pool is its maximum.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Stats(IndexMap<StatName, Amount>);

impl Stats {
    #[inline]
    pub fn get(&self, stat: &str) -> i64 {
        // A scan beats hashing for the handful of stats that anything has.
        self.iter().find(|(name, _)| *name == stat).map_or(0, |(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        self.0.iter().map(|(name, value)| (&*name.0, value.get().into()))
    }
}

/// Plain data that YAML hands to a script.
#[derive(Clone, Debug, PartialEq)]
pub enum Param {
    Nothing,
    Flag(bool),
    Whole(i64),
    Decimal(f64),
    Text(Name),
    List(Vec<Param>),
    Map(Params),
}

pub type Params = IndexMap<Name, Param>;

impl<'de> Deserialize<'de> for Param {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Any;
        impl<'de> de::Visitor<'de> for Any {
            type Value = Param;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value")
            }

            fn visit_unit<E>(self) -> Result<Param, E> {
                Ok(Param::Nothing)
            }

            fn visit_bool<E>(self, flag: bool) -> Result<Param, E> {
                Ok(Param::Flag(flag))
            }

            fn visit_i64<E: de::Error>(self, whole: i64) -> Result<Param, E> {
                Amount::try_from(whole).map(|_| Param::Whole(whole)).map_err(E::custom)
            }

            fn visit_f64<E>(self, decimal: f64) -> Result<Param, E> {
                Ok(Param::Decimal(decimal))
            }

            fn visit_str<E>(self, text: &str) -> Result<Param, E> {
                Ok(Param::Text(text.into()))
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Param, A::Error> {
                Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Param::List)
            }

            fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<Param, A::Error> {
                Deserialize::deserialize(de::value::MapAccessDeserializer::new(entries)).map(Param::Map)
            }
        }
        from.deserialize_any(Any)
    }
}

/// Numbers that tell a bot what something is good for, such as `heal: 3`.
pub type Hints = IndexMap<Name, Amount>;

/// The hint that marks a level's exit. Exploring and the map use it as well as bots.
pub const EXIT: &str = "exit";
/// The hint that marks something worth walking into. Exploring and the map use it as well as bots.
pub const VISIT: &str = "visit";
/// The hint that makes maps show an actor as an enemy although it is not `hostile`.
pub const THREAT: &str = "threat";
