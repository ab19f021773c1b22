//! The kinds of definition, as mods write them. A field here is a field in YAML.

mod actor;
mod audio;
mod condition;
mod game;
mod item;
mod key;
mod level;
mod look;
mod param_type;
mod prompt;
mod quest;
mod room;
mod screen;
mod scripted;
mod template;
mod values;
mod widget;

pub use {
    actor::*, audio::*, condition::*, game::*, item::*, key::*, level::*, look::*, param_type::*, prompt::*, quest::*,
    room::*, screen::*, scripted::*, template::*, values::*, widget::*,
};

use crate::{Diagnostics, Id, Ref, scope::Scope, yaml};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::Arc;

/// All the definitions of one kind, in load order and then by id. One that a reload leaves alone is shared between loads.
pub type Catalog<T> = IndexMap<Ref<T>, Arc<T>, foldhash::fast::RandomState>;

pub trait Definition: Sized {
    const KIND: Kind;

    fn catalog(all: &Definitions) -> &Catalog<Self>;
}

/// One table gives the list of kinds, their names and their catalogs.
macro_rules! kinds {
    ($($variant:ident $field:ident $singular:literal $definition:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, serde::Serialize, JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $($variant,)*
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Self::$variant,)*];

            /// As a file spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($field),)*
                }
            }

            pub const fn singular(self) -> &'static str {
                match self {
                    $(Self::$variant => $singular,)*
                }
            }

            pub(crate) fn schema(self, generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                match self {
                    $(Self::$variant => <$definition>::json_schema(generator),)*
                }
            }
        }

        #[derive(Debug, Default)]
        pub struct Definitions {
            $(pub(crate) $field: Catalog<$definition>,)*
        }

        impl Definitions {
            /// Returns whether `earlier` has it.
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

kinds! {
    Actors actors "actor" ActorDef,
    Items items "item" ItemDef,
    Levels levels "level" LevelDef,
    Rooms rooms "room" RoomDef,
    Props props "prop" PropDef,
    Effects effects "effect" EffectDef,
    Traits traits "trait" TraitDef,
    Loot loot "loot table" LootDef,
    Prompts prompts "prompt" PromptDef,
    Quests quests "quest" QuestDef,
    Systems systems "system" SystemDef,
    Sprites sprites "sprite" SpriteDef,
    Palettes palettes "palette" PaletteDef,
    Themes themes "theme" ThemeDef,
    Instruments instruments "instrument" InstrumentDef,
    Music music "track" MusicDef,
    Sounds sounds "sound" SoundDef,
    Screens screens "screen" ScreenDef,
    Games games "game" GameDef,
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    pub(crate) fn never_inherited(self) -> &'static [&'static str] {
        if self == Self::Levels { &["after"] } else { &[] }
    }

    /// The maps keyed by id and the lists of ids, whose bare ids must be spelt out before merging. `*` is any key.
    pub(crate) fn collections_of_ids(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Actors => &[
                &["traits"],
                &["items"],
                &["equip"],
                &["phases", "*", "traits"],
                &["talk"],
                &["talk", "*", "*", "carries"],
            ],
            Self::Props => &[&["traits"], &["talk"], &["talk", "*", "*", "carries"]],
            Self::Prompts => &[
                &["options", "*", "take"],
                &["options", "*", "give"],
                &["options", "*", "when", "carries"],
                &["options", "*", "unless", "carries"],
                &["listing", "take"],
                &["listing", "give"],
                &["listing", "when", "carries"],
                &["listing", "unless", "carries"],
            ],
            Self::Levels => &[&["traits"], &["spawns"], &["props"], &["residents"], &["patches"], &["set_pieces"]],
            Self::Items | Self::Effects | Self::Systems => &[&["traits"]],
            Self::Loot => &[&["items"], &["tables"]],
            Self::Themes => &[&["floors"], &["faces"], &["decoration"]],
            Self::Rooms
            | Self::Traits
            | Self::Quests
            | Self::Sprites
            | Self::Palettes
            | Self::Instruments
            | Self::Music
            | Self::Sounds
            | Self::Screens
            | Self::Games => &[],
        }
    }
}
