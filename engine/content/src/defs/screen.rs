//! Screens, described once for every front end.

use super::{Color, ItemDef, Key, MusicDef, PoolName, SlotName, SpriteDef, StatName, Template, Tone, TraitDef, Within};
use crate::{Name, Ref};
use delvers_grid::{Direction, Rect};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// Panels of widgets, and keys.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct ScreenDef {
    /// What the list of keys calls opening it.
    #[serde(default)]
    pub name: String,
    /// Enlarged to fill the canvas. A screen without one lies over those beneath it, which are dimmed.
    pub backdrop: Option<Ref<SpriteDef>>,
    /// Played while it, or a screen over it that has none, is open.
    pub music: Option<Ref<MusicDef>>,
    /// What each key does here.
    #[serde(default)]
    pub keys: IndexMap<Key, UiAction>,
    /// By name, from the bottom up.
    #[serde(default)]
    pub panels: IndexMap<Name, PanelDef>,
}

type Pixels = Within<0, 480>;

/// Widgets by name, so that a patch can add, change or unset one.
pub type Widgets = IndexMap<Name, Widget>;

/// A box whose widgets are stacked from the top.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PanelDef {
    /// `[x, y, width, height]` on the canvas of 480 by 270.
    at: [Pixels; 4],
    /// The border round it.
    #[serde(default)]
    pub frame: Frame,
    /// It is only as tall as its widgets, and centred in its box.
    #[serde(default)]
    pub shrink: bool,
    /// Having shrunk, it keeps to the top of its box.
    #[serde(default)]
    pub top: bool,
    /// By name, in order.
    #[serde(default)]
    pub widgets: Widgets,
}

impl PanelDef {
    pub fn bounds(&self) -> Rect {
        let [x, y, w, h] = self.at.map(Within::get);
        Rect::new(x, y, w, h)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    #[default]
    None,
    /// Plain, with hardly any margin.
    Thin,
    Plain,
    Ornate,
}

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
    },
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
    Map,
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
    Profiles,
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
    pub fn children(&self) -> Option<&Widgets> {
        match self {
            Self::Row { widgets } | Self::Column { widgets } | Self::When { widgets, .. } => Some(widgets),
            _ => None,
        }
    }
}

impl ScreenDef {
    /// All its widgets, those within others too.
    pub fn widgets(&self) -> Vec<&Widget> {
        let mut found: Vec<&Widget> = self.panels.values().flat_map(|panel| panel.widgets.values()).collect();
        let mut next = 0;
        while let Some(&widget) = found.get(next) {
            found.extend(widget.children().into_iter().flat_map(IndexMap::values));
            next += 1;
        }
        found
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SlotPress {
    #[default]
    Use,
    Unequip,
}

/// What a key or a button does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum UiAction {
    /// Moves the hero, the aim or the focus, whichever is in play.
    Move(Direction),
    Wait,
    /// Presses what has the focus, or accepts the aim.
    Confirm,
    /// Attacks the nearest enemy in reach.
    Attack,
    /// Moves the examining cursor to the next thing in sight.
    Look,
    /// Walks toward whatever has not been seen or picked up, until something happens.
    Explore,
    /// Moves the history by a page.
    Scroll(Direction),
    /// Undoes all rebinding.
    ResetKeys,
    Use(Ref<ItemDef>),
    UseSlot(SlotName),
    /// Drops the item that has the focus.
    Drop,
    Open(Ref<ScreenDef>),
    Close,
    /// Makes a profile with the name that was typed, and starts its first run.
    NewProfile,
    /// In the open profile, if there is one.
    NewRun,
    /// Ends the run as lost.
    GiveUp,
    /// Saves first.
    MainMenu,
    Quit,
}
