//! What the panels of a screen are filled with.

use super::{Color, ItemDef, PoolName, SlotName, SpriteDef, StatName, Template, Tone, TraitDef, UiAction, Within};
use crate::{Name, Ref};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

pub(super) type Pixels = Within<0, 480>;
/// How many times each pixel is enlarged.
type Scale = Within<1, 8>;

/// Widgets by name, so that a patch can add, change or unset one.
pub type Widgets = IndexMap<Name, Widget>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Align {
    #[default]
    Left,
    Center,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(tag = "type")]
pub enum Widget {
    /// Wrapped to fit.
    Text {
        /// It may hold live values, such as `{turn}`.
        text: Template,
        /// Which of the skin's colours it has.
        #[serde(default)]
        tone: Tone,
        /// Within its box.
        #[serde(default)]
        align: Align,
        /// In heavier letters.
        #[serde(default)]
        bold: bool,
        /// It is cut short rather than wrapped.
        #[serde(default)]
        one_line: bool,
    },
    /// One line: a label on the left and a value on the right.
    Value {
        /// A small sprite, shown beside it.
        icon: Option<Ref<SpriteDef>>,
        /// The words on it.
        label: Template,
        /// It may hold live values, such as `{turn}`.
        value: Template,
        /// Which of the skin's colours it has.
        #[serde(default)]
        tone: Tone,
    },
    Stat {
        /// The hero's, with equipment and effects.
        stat: StatName,
    },
    Bar {
        /// One of the hero's.
        pool: PoolName,
    },
    /// A labelled gauge, as full as the percentage that a rule gives. Hidden while no script answers the rule.
    Meter {
        /// Answered by the scripts' `rule_NAME` functions.
        rule: Name,
        /// The words on it.
        label: Template,
        /// A small sprite, shown beside it.
        icon: Option<Ref<SpriteDef>>,
        /// Of the gauge.
        color: Color,
    },
    /// The latest hint, for a few turns.
    Hint,
    Picture {
        /// A sprite's id, or the path of a PNG or .piskel file.
        sprite: Ref<SpriteDef>,
        /// With a border.
        #[serde(default)]
        framed: bool,
        /// How many times it is enlarged.
        #[serde(default)]
        scale: Scale,
        /// Stands in for it in a terminal.
        text: Option<Template>,
    },
    /// Lines that the scripts work out.
    List {
        /// Answered with an array: words, or maps of `label` and any of `value`, `text`, `icon` and `tone`.
        rule: Name,
        /// The lines take the focus, and turn pages.
        #[serde(default)]
        paged: bool,
    },
    /// A bar with its numbers.
    Gauge {
        /// Answered with `[value, most]`.
        rule: Name,
        /// They share its length equally, emptiest first, and it takes the one that it reaches.
        colors: Vec<Color>,
        /// Stands in for the icon in a terminal.
        #[serde(default)]
        label: Template,
        /// A small sprite, shown beside it.
        icon: Option<Ref<SpriteDef>>,
    },
    /// An actor, with its poses, wounds and animations; or a sprite.
    Figure {
        /// Answered with an actor, or a sprite's id.
        rule: Name,
        /// In pixels.
        height: Pixels,
        /// How many times it is enlarged.
        #[serde(default)]
        scale: Scale,
        /// It faces the other way.
        #[serde(default)]
        mirror: bool,
    },
    /// The prompt's `portrait`, or else its speaker.
    Portrait {
        /// How many times it is enlarged.
        #[serde(default)]
        scale: Scale,
    },
    /// The active quests with their objectives, and then those that are over.
    Quests {
        /// Only the objectives of the active ones.
        #[serde(default)]
        brief: bool,
    },
    /// Lines that roll up through a box.
    Crawl {
        /// It may hold live values, such as `{turn}`.
        text: Template,
        /// In pixels.
        height: Pixels,
    },
    /// What is being typed. Every answer to the prompt carries it.
    TextEntry {
        /// How many characters it takes. By default, 16.
        longest: Option<Within<1, { crate::limits::TYPED as i32 }>>,
    },
    /// The games that were found; pressing one switches to it.
    Games,
    Button {
        /// The words on it.
        label: Template,
        /// A small sprite, shown beside it.
        icon: Option<Ref<SpriteDef>>,
        /// What pressing it does.
        action: UiAction,
        /// Its icon and key alone. Pointing at it shows the label in `examine`.
        #[serde(default)]
        compact: bool,
    },
    /// How many of an item the hero carries; pressing it uses one.
    Item {
        /// The one to count.
        item: Ref<ItemDef>,
        /// Its picture, count and key, without its name.
        #[serde(default)]
        compact: bool,
    },
    /// What is in a slot; pressing it uses that, or takes it off.
    Slot {
        /// One of the game's.
        slot: SlotName,
        /// What pressing it does.
        #[serde(default)]
        press: SlotPress,
    },
    /// The places of the bag; pressing one equips or uses what is there.
    Bag {
        /// How many there are side by side.
        columns: Within<1, 20>,
    },
    /// All about the item that has the focus.
    ItemDetails,
    /// The effects on the hero.
    Effects,
    Map {
        /// The map is edged in red while this rule turns `false` into `true`.
        alarm: Option<Name>,
    },
    Minimap {
        /// In pixels.
        height: Pixels,
    },
    /// All about what the pointer is on, or else the nearest enemy.
    Examine {
        /// In pixels.
        height: Pixels,
    },
    Log,
    /// The whole log, which scrolls.
    History,
    /// All that has been seen of the level, with a legend. A click on it sets the hero walking there.
    LevelMap,
    /// The name and vital pool of each awake actor that has the trait.
    BossBar {
        /// The trait that marks a boss.
        with: Ref<TraitDef>,
    },
    /// The kinds of actor that a rule names, in a map from each id to a count.
    Creatures {
        /// Answered by the scripts' `rule_NAME` functions.
        rule: Name,
    },
    /// All about the kind of actor that has the focus.
    CreatureDetails,
    /// The player's settings, but for the keys.
    Settings,
    /// Every key and what it does. Pressing one rebinds it.
    Keys {
        /// How many there are side by side.
        columns: Within<1, 6>,
    },
    /// The options of the open prompt.
    Options,
    /// The mods that were found; pressing one turns it on or off.
    Mods,
    /// All about the mod that has the focus.
    ModDetails,
    /// The name of a new profile, as it is typed.
    NameEntry,
    /// The saved profiles; pressing one opens it.
    Profiles {
        /// Only those whose names are like the one typed.
        #[serde(default)]
        near: bool,
    },
    /// The history of the profile that has the focus.
    ProfileDetails,
    Row {
        /// By name, in order.
        widgets: Widgets,
    },
    Column {
        /// By name, in order.
        widgets: Widgets,
    },
    /// A column that is there only while a rule, which starts false, is true for the hero.
    When {
        /// Answered by the scripts' `rule_NAME` functions.
        rule: Name,
        /// By name, in order.
        widgets: Widgets,
    },
    Divider,
    /// A gap in a column or in a row. With neither size, it takes the height that is left.
    Space {
        /// In pixels.
        height: Option<Pixels>,
        /// In pixels.
        width: Option<Pixels>,
    },
}

impl Widget {
    pub(crate) fn children(&self) -> Option<&Widgets> {
        match self {
            Self::Row { widgets } | Self::Column { widgets } | Self::When { widgets, .. } => Some(widgets),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SlotPress {
    #[default]
    Use,
    Unequip,
}
