//! What the panels of a screen are filled with.

use super::{Color, ItemDef, PoolName, SlotName, SpriteDef, StatName, Template, Tone, TraitDef, UiAction, Within};
use crate::{Name, Ref};
use indexmap::IndexMap;
use serde::Deserialize;

pub(super) type Pixels = Within<0, { crate::limits::CANVAS_SIDE }>;
/// The factor by which the sprite is enlarged.
type Scale = Within<1, 8>;

/// Widgets by name, so that a patch can add, change or unset one.
pub type Widgets = IndexMap<Name, Widget>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Align {
    #[default]
    Left,
    Center,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum Widget {
    /// A paragraph of text, wrapped to fit.
    Text {
        /// The text to show. It can contain live values, such as `{turn}`.
        text: Template,
        /// Which of the skin's text colours to use, such as `muted`.
        #[serde(default)]
        tone: Tone,
        /// The horizontal alignment of the text.
        #[serde(default)]
        align: Align,
        /// If true, the text is bold.
        #[serde(default)]
        bold: bool,
        /// If true, text that does not fit is cut short instead of wrapped.
        #[serde(default)]
        one_line: bool,
    },
    /// One line: a label on the left and a value on the right.
    Value {
        /// A small sprite, shown as an icon.
        icon: Option<Ref<SpriteDef>>,
        /// The text of the label. It can contain live values, such as `{turn}`.
        label: Template,
        /// The text to show. It can contain live values, such as `{turn}`.
        value: Template,
        /// Which of the skin's text colours to use, such as `muted`.
        #[serde(default)]
        tone: Tone,
    },
    Stat {
        /// The hero's stat to show. The value includes equipment and effects.
        stat: StatName,
    },
    Bar {
        /// The hero's pool to show as a bar.
        pool: PoolName,
    },
    /// A labelled gauge. A script's `rule_NAME` returns its percentage, or a negative number to hide it.
    Meter {
        /// The rule to ask: `NAME` calls the scripts' `rule_NAME` functions.
        rule: Name,
        /// The text of the label. It can contain live values, such as `{turn}`.
        label: Template,
        /// A small sprite, shown as an icon.
        icon: Option<Ref<SpriteDef>>,
        /// The colour of the gauge, as "#rrggbb".
        color: Color,
    },
    /// The latest hint, shown for a few turns.
    Hint,
    Picture {
        /// A sprite's id, or the path of a PNG or .piskel file.
        sprite: Ref<SpriteDef>,
        /// If true, the picture has a border.
        #[serde(default)]
        framed: bool,
        /// The factor by which the sprite is enlarged.
        #[serde(default)]
        scale: Scale,
        /// The text shown instead of the picture in a terminal.
        text: Option<Template>,
    },
    /// A list of lines that a script's `rule_NAME` returns.
    List {
        /// `rule_NAME` returns an array of strings, or of maps with `label` and any of `value`, `text`, `icon`, `tone`.
        rule: Name,
        /// If true, the lines can take the focus, and are split into pages.
        #[serde(default)]
        paged: bool,
    },
    /// A bar with its value and maximum, which a script's `rule_NAME` returns.
    Gauge {
        /// The rule to ask. `rule_NAME` returns `[value, maximum]`.
        rule: Name,
        /// The bar's colour by how full it is, emptiest first. With two colours, it changes at half full.
        colors: Vec<Color>,
        /// The text shown instead of the icon in a terminal.
        #[serde(default)]
        label: Template,
        /// A small sprite, shown as an icon.
        icon: Option<Ref<SpriteDef>>,
    },
    /// An actor, with its poses, wounds and animations; or a sprite.
    Figure {
        /// The rule to ask. `rule_NAME` returns an actor, or a sprite's id.
        rule: Name,
        /// The height, in pixels.
        height: Pixels,
        /// The factor by which the sprite is enlarged.
        #[serde(default)]
        scale: Scale,
        /// If true, the figure is flipped to face the other way.
        #[serde(default)]
        mirror: bool,
    },
    /// The prompt's `portrait`, or else its speaker.
    Portrait {
        /// The factor by which the sprite is enlarged.
        #[serde(default)]
        scale: Scale,
    },
    /// The active quests with their objectives, followed by the finished quests.
    Quests {
        /// If true, shows only the objectives of the active quests.
        #[serde(default)]
        brief: bool,
    },
    /// Text that scrolls up through a box, like film credits.
    Crawl {
        /// The text to show. It can contain live values, such as `{turn}`.
        text: Template,
        /// The height, in pixels.
        height: Pixels,
    },
    /// A text field. The typed text is passed along with every answer to the prompt.
    TextEntry {
        /// The most characters that can be typed. Defaults to 16.
        longest: Option<Within<1, { crate::limits::TYPED as i32 }>>,
    },
    /// The games that were found; pressing one switches to it.
    Games,
    Button {
        /// The text of the label. It can contain live values, such as `{turn}`.
        label: Template,
        /// A small sprite, shown as an icon.
        icon: Option<Ref<SpriteDef>>,
        /// What pressing the button does, such as `close`.
        action: UiAction,
        /// If true, shows only the icon and key. Pointing at the button shows its label in the `examine` widget.
        #[serde(default)]
        compact: bool,
    },
    /// How many of an item the hero carries; pressing it uses one.
    Item {
        /// The id of the item to count.
        item: Ref<ItemDef>,
        /// If true, shows only the item's picture, count and key, without its name.
        #[serde(default)]
        compact: bool,
    },
    /// The item in an equipment slot. Pressing it uses or unequips the item.
    Slot {
        /// The name of one of the game's slots.
        slot: SlotName,
        /// What pressing the slot does: `use` or `unequip`.
        #[serde(default)]
        press: SlotPress,
    },
    /// The contents of the bag, as a grid. Pressing an item equips or uses it.
    Bag {
        /// The number of columns.
        columns: Within<1, 20>,
    },
    /// The hero's abilities, each with its key and the rounds until it is ready. Pressing one uses it.
    Abilities {
        /// If true, shows only each ability's picture, rounds and key, without its name.
        #[serde(default)]
        compact: bool,
    },
    /// The details of the item that has the focus.
    ItemDetails,
    /// The effects on the hero.
    Effects,
    Map {
        /// A rule's name. The map has a red border while `rule_NAME` returns `true`.
        alarm: Option<Name>,
    },
    Minimap {
        /// The height, in pixels.
        height: Pixels,
    },
    /// The details of what the pointer is on, or else of the nearest enemy.
    Examine {
        /// The height, in pixels.
        height: Pixels,
    },
    Log,
    /// The whole log, which scrolls.
    History,
    /// The explored part of the level, with a legend. Clicking a cell walks the hero there.
    LevelMap,
    /// The name and vital pool of each awake actor that has the trait.
    BossBar {
        /// The trait that marks a boss.
        with: Ref<TraitDef>,
    },
    /// A list of kinds of actor. A script's `rule_NAME` returns a map from each actor id to a count.
    Creatures {
        /// The rule to ask: `NAME` calls the scripts' `rule_NAME` functions.
        rule: Name,
    },
    /// The details of the kind of actor that has the focus.
    CreatureDetails,
    /// The player's settings, except for key bindings.
    Settings,
    /// Every key and what it does. Pressing one rebinds it.
    Keys {
        /// The number of columns.
        columns: Within<1, 6>,
    },
    /// The options of the open prompt.
    Options {
        /// The most lines that an option's `text` takes.
        #[serde(default)]
        lines: Within<1, 4>,
    },
    /// The mods that were found, with their options; pressing one turns it on or off.
    Mods,
    /// The details of the mod that has the focus.
    ModDetails,
    /// The name of a new profile, as it is typed.
    NameEntry,
    /// The saved profiles; pressing one opens it.
    Profiles {
        /// If true, lists only the profiles whose names are similar to the typed name.
        #[serde(default)]
        near: bool,
    },
    /// The history of the profile that has the focus.
    ProfileDetails,
    /// A seed, as it is typed. A profile that is picked or made on this screen plays that seed.
    SeedEntry,
    /// The finished runs of all profiles, the best score first. Pressing one shows its replay.
    PastRuns,
    /// The score, end and gear of the finished run that has the focus.
    PastRunDetails,
    /// Every deed, with its progress.
    Deeds {
        /// If true, shows only the names of the deeds that this run has earned.
        #[serde(default)]
        brief: bool,
    },
    /// A button that puts a text on the clipboard.
    Copy {
        /// The text of the label.
        label: Template,
        /// The text to copy. It can contain live values, such as `{seed}`.
        text: Template,
    },
    Row {
        /// The widgets inside, by name, in order.
        widgets: Widgets,
    },
    Column {
        /// The widgets inside, by name, in order.
        widgets: Widgets,
    },
    /// A column that is shown only while a script's `rule_NAME` returns `true` for the hero.
    When {
        /// The rule to ask: `NAME` calls the scripts' `rule_NAME` functions.
        rule: Name,
        /// The widgets inside, by name, in order.
        widgets: Widgets,
    },
    Divider,
    /// A gap in a column or a row. Without `height` or `width`, it takes all the remaining height.
    Space {
        /// The height, in pixels.
        height: Option<Pixels>,
        /// The width, in pixels.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SlotPress {
    #[default]
    Use,
    Unequip,
}
