//! YAML files that are not definitions, such as scenarios and settings. They get the same diagnostics.

use crate::{
    Content, Diagnostics, ModId, Place, SourceFile,
    yaml::{Node, PLACED, parse, read},
};
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned},
};
use std::{fmt, marker::PhantomData, sync::Arc};

/// One YAML document. A file holds several if `---` lines divide it.
#[derive(Debug)]
pub struct Document(Node);

impl Document {
    /// Parses every document in a file. Bare ids in them will resolve in the mod `home`.
    pub fn parse_all(home: &ModId, shown: &str, bytes: &[u8]) -> Result<Vec<Self>, Diagnostics> {
        let file = SourceFile::decode(home.clone(), shown.into(), bytes);
        file.check_encoding()?;
        Self::parse_file(&file)
    }

    fn parse_file(file: &Arc<SourceFile>) -> Result<Vec<Self>, Diagnostics> {
        let mut faults = Diagnostics::default();
        let nodes = parse(file, &mut faults);
        if faults.has_errors() { Err(faults) } else { Ok(nodes.into_iter().flatten().map(Self).collect()) }
    }

    /// Parses a player's own file, such as the settings. A comment in another encoding must not keep it from opening.
    pub fn parse_player_file(shown: &str, bytes: &[u8]) -> Result<Vec<Self>, Diagnostics> {
        let file = SourceFile::decode("".into(), shown.into(), bytes);
        file.check_encoding_of(|line| line.split('#').next().unwrap_or(line))?;
        Self::parse_file(&file)
    }

    /// Deserialises the document and checks its ids against `content`. Without `content`, every id is unknown.
    pub fn read<T: DeserializeOwned>(&self, content: Option<&Content>) -> Result<T, Diagnostics> {
        let mut faults = Diagnostics::default();
        let scope = content.map(|content| content.scope().seeing_every_mod()).unwrap_or_default();
        let (value, _) = read(&self.0, &scope, &mut faults);
        faults.tidy();
        value.ok_or(faults)
    }

    /// Returns the place of the value at `path`, or of its nearest ancestor that exists.
    pub fn place_of(&self, path: &[&str]) -> &Place {
        self.0.place_of(path)
    }

    pub fn place<T>(&self, placed: &Placed<T>) -> Place {
        let file = Arc::clone(&self.0.place.file);
        Place { file, line: placed.line, column: placed.column, width: placed.width }
    }
}

/// A deserialised value with its position in its [`Document`].
#[derive(Clone, Debug)]
pub struct Placed<T> {
    pub value: T,
    line: u32,
    column: u32,
    width: u32,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Placed<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Parts<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Parts<T> {
            type Value = Placed<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value in a YAML document")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, parts: A) -> Result<Self::Value, A::Error> {
                let (line, column, width, value) =
                    Deserialize::deserialize(de::value::SeqAccessDeserializer::new(parts))?;
                Ok(Placed { value, line, column, width })
            }
        }
        from.deserialize_newtype_struct(PLACED, Parts(PhantomData))
    }
}
