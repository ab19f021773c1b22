//! The kinds of definition, as mods write them. A field here is a field in YAML.

mod ability;
mod actor;
mod affix;
mod aim;
mod audio;
mod condition;
mod counter;
mod deed;
mod disguise;
mod faction;
mod field;
mod font;
mod game;
mod id_collections;
mod item;
mod item_key;
mod key;
mod legend;
mod level;
mod look;
mod param_type;
mod prompt;
mod prop;
mod quest;
mod room;
mod screen;
mod scripted;
mod shape;
mod step;
mod template;
mod terrain;
mod values;
mod variant;
mod widget;

pub use crate::kind::Kind;
pub use {
    ability::*, actor::*, affix::*, aim::*, audio::*, condition::*, counter::*, deed::*, disguise::*, faction::*,
    field::*, font::*, game::*, item::*, item_key::*, key::*, legend::*, level::*, look::*, param_type::*, prompt::*,
    prop::*, quest::*, room::*, screen::*, scripted::*, shape::*, step::*, template::*, terrain::*, values::*,
    variant::*, widget::*,
};

use crate::{Diagnostics, Id, Ref, id::checked_text, kind::with_kinds, scope::Scope, yaml};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};
use std::sync::Arc;

/// All the definitions of one kind, in load order and then by id. Unchanged ones are shared between loads.
pub type Catalog<T> = IndexMap<Ref<T>, Arc<T>, foldhash::fast::RandomState>;

/// A type that mods define in YAML, such as an actor or an item.
pub trait Definition: Sized {
    const KIND: Kind;

    fn catalog(all: &Definitions) -> &Catalog<Self>;
}

macro_rules! declare_catalogs {
    ($($variant:ident $field:ident $singular:literal $definition:ty,)*) => {
        impl Kind {
            #[cfg(feature = "schemars")]
            pub(crate) fn schema(self, generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                match self {
                    $(Self::$variant => <$definition as schemars::JsonSchema>::json_schema(generator),)*
                }
            }
        }

        #[derive(Debug, Default)]
        pub struct Definitions {
            $(pub(crate) $field: Catalog<$definition>,)*
        }

        impl Definitions {
            /// Reuses a definition from the previous load, `earlier`. Returns whether that load has it.
            pub(crate) fn share(&mut self, kind: Kind, id: &Id, earlier: &Self) -> bool {
                match kind {
                    $(Kind::$variant => {
                        let found = earlier.$field.get_key_value(id.as_str());
                        found.map(|(id, definition)| self.$field.insert(id.clone(), definition.clone())).is_some()
                    })*
                }
            }

            pub(crate) fn read(&mut self, kind: Kind, id: &Id, tree: &yaml::Node, scope: &Scope, faults: &mut Diagnostics) -> yaml::Notes {
                match kind {
                    $(Kind::$variant => {
                        let (definition, notes) = yaml::read(tree, scope, faults);
                        self.$field.extend(definition.map(|definition| (Ref::new(id.clone()), Arc::new(definition))));
                        notes
                    })*
                }
            }
        }

        $(impl Definition for $definition {
            const KIND: Kind = Kind::$variant;

            fn catalog(all: &Definitions) -> &Catalog<Self> {
                &all.$field
            }
        })*
    };
}

with_kinds!(declare_catalogs);

impl<'de, T: Definition> Deserialize<'de> for Ref<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, T::KIND.name()).map(|text| Self::new(Id(text)))
    }
}
