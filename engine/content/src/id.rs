//! The names of mods, definitions and scripts.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{
    borrow::{Borrow, Cow},
    cmp::Ordering,
    fmt, hash,
    marker::PhantomData,
    sync::Arc,
};

/// A name that a game gives to one of its own parts: a stat, a slot, a phase, a parameter.
pub type Name = Arc<str>;

macro_rules! text_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub(crate) Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

text_id! {
    /// The `id` in a mod's manifest.
    ModId
}

text_id! {
    /// The full id of a definition or a file, written `mod:name`.
    Id
}

impl Id {
    /// Makes a full id from `text`. If `text` has no `mod:` prefix, it belongs to the mod `home`.
    pub fn within(home: &str, text: &str) -> Self {
        Self(Self::qualified(home, text).into())
    }

    /// Like [`Id::within`], but returns a string for look-ups, and does not allocate if `text` is a full id.
    #[inline]
    pub fn qualified<'a>(home: &str, text: &'a str) -> Cow<'a, str> {
        if text.bytes().any(|byte| byte == b':') {
            return text.into();
        }
        (String::with_capacity(home.len() + 1 + text.len()) + home + ":" + text).into()
    }

    pub fn owner(&self) -> &str {
        self.colon().map_or("", |colon| &self.0[..colon])
    }

    pub fn bare(&self) -> &str {
        self.colon().map_or(&self.0, |colon| &self.0[colon + 1..])
    }

    // On so short a text, a plain loop is several times as fast as `split_once`.
    fn colon(&self) -> Option<usize> {
        self.0.bytes().position(|byte| byte == b':')
    }

    /// The shortest way to write this id inside `home`.
    pub fn seen_from(&self, home: &str) -> &str {
        if self.owner() == home { self.bare() } else { self.as_str() }
    }
}

/// Whether `text` can be the id of a mod or the bare id of a definition.
pub fn is_valid_id(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}

pub const ID_RULE: &str = "use letters, digits, `_` and `-`, as in `cave_spider`";

/// Reads text through a newtype named `check`, which tells the YAML reader how to resolve and check it.
/// Other formats, such as a save's, see a plain string.
pub(crate) fn checked_text<'de, D: Deserializer<'de>>(from: D, check: &'static str) -> Result<Arc<str>, D::Error> {
    struct Text;
    impl<'de> de::Visitor<'de> for Text {
        type Value = Arc<str>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a name")
        }

        fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
            Ok(text.into())
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
            from.deserialize_str(self)
        }
    }
    from.deserialize_newtype_struct(check, Text)
}

/// The id of a definition of one kind.
pub struct Ref<T>(Id, PhantomData<fn() -> T>);

impl<T> Ref<T> {
    pub(crate) fn new(id: Id) -> Self {
        Self(id, PhantomData)
    }

    pub fn id(&self) -> &Id {
        &self.0
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

// Implemented by hand, because deriving would require `T` to implement each trait too.
impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Ref<T> {}

impl<T> Ord for Ref<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Ref<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> hash::Hash for Ref<T> {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> Borrow<str> for Ref<T> {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl<T> fmt::Debug for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T> fmt::Display for Ref<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T> Serialize for Ref<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(to)
    }
}

/// A Rhai file, as `mod:folder/name.rhai`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScriptPath(pub(crate) Id);

impl ScriptPath {
    pub fn id(&self) -> &Id {
        &self.0
    }
}

impl<'de> Deserialize<'de> for ScriptPath {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, SCRIPT_CHECK).map(|text| Self(Id(text)))
    }
}

/// The newtype name that makes the YAML reader check a script's path. See `expected::check`.
pub(crate) const SCRIPT_CHECK: &str = "$script";

/// `cave_spider` becomes `Cave Spider`.
pub(crate) fn title_case(id: &str) -> String {
    let capitalise =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    id.split(['_', '-']).map(capitalise).collect::<Vec<String>>().join(" ")
}
