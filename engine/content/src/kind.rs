//! The kinds of definition, by name. `defs` has their fields.

use crate::Id;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// Identifies one definition. Definitions of different kinds may share an id.
pub(crate) type DefKey = (Kind, Id);
pub(crate) type ByKey<T> = IndexMap<DefKey, T, foldhash::fast::RandomState>;

/// Passes the table of kinds to another macro: each kind's variant, YAML section, singular name and definition type.
macro_rules! with_kinds {
    ($declare:ident) => {
        $declare! {
            Actors actors "actor" ActorDef,
            Items items "item" ItemDef,
            Affixes affixes "affix" AffixDef,
            Disguises disguises "disguise" DisguiseDef,
            Abilities abilities "ability" AbilityDef,
            Factions factions "faction" FactionDef,
            Levels levels "level" LevelDef,
            Variants variants "variant" VariantDef,
            Rooms rooms "room" RoomDef,
            Props props "prop" PropDef,
            Terrains terrains "terrain" TerrainDef,
            Fields fields "field" FieldDef,
            Reactions reactions "reaction" ReactionDef,
            Effects effects "effect" EffectDef,
            Traits traits "trait" TraitDef,
            Loot loot "loot table" LootDef,
            Prompts prompts "prompt" PromptDef,
            Quests quests "quest" QuestDef,
            Deeds deeds "deed" DeedDef,
            Systems systems "system" SystemDef,
            Sprites sprites "sprite" SpriteDef,
            Palettes palettes "palette" PaletteDef,
            Themes themes "theme" ThemeDef,
            Fonts fonts "font" FontDef,
            Instruments instruments "instrument" InstrumentDef,
            Music music "track" MusicDef,
            Sounds sounds "sound" SoundDef,
            Screens screens "screen" ScreenDef,
            Games games "game" GameDef,
        }
    };
}
pub(crate) use with_kinds;

macro_rules! declare_kind {
    ($($variant:ident $section:ident $singular:literal $definition:ty,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
        #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        pub enum Kind {
            $($variant,)*
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Self::$variant,)*];

            /// The name of the kind's section in YAML, such as `actors`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($section),)*
                }
            }

            pub const fn singular(self) -> &'static str {
                match self {
                    $(Self::$variant => $singular,)*
                }
            }
        }
    };
}

with_kinds!(declare_kind);

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The fields that `extends` does not pass on to a child.
    pub(crate) fn never_inherited(self) -> &'static [&'static str] {
        if self == Self::Levels { &["after", "depth"] } else { &[] }
    }
}
