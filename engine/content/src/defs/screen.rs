//! Screens, described once for every front end.

use super::{Color, ItemDef, MusicDef, PoolName, SlotName, SpriteDef, StatName, Template, Tone, Within};
use crate::{Name, Ref, suggest};
use delvers_grid::{Direction, Rect};
use indexmap::IndexMap;
use serde::Deserialize;
use std::{fmt, str::FromStr};

#[derive(Debug, Deserialize)]
pub struct ScreenDef {
    /// Enlarged to fill the canvas. A screen without one lies over those beneath it, which are dimmed.
    pub backdrop: Option<Ref<SpriteDef>>,
    /// Played while it, or a screen over it that has none, is open.
    pub music: Option<Ref<MusicDef>>,
    #[serde(default)]
    pub keys: IndexMap<Key, UiAction>,
    #[serde(default)]
    pub panels: IndexMap<Name, PanelDef>,
}

type Pixels = Within<0, 480>;

/// Widgets by name, so that a patch can add, change or unset one.
pub type Widgets = IndexMap<Name, Widget>;

/// A box whose widgets are stacked from the top.
#[derive(Debug, Deserialize)]
pub struct PanelDef {
    /// `[x, y, width, height]` on the canvas of 480 by 270.
    at: [Pixels; 4],
    #[serde(default)]
    pub frame: Frame,
    /// It is only as tall as its widgets, and centred in its box.
    #[serde(default)]
    pub shrink: bool,
    #[serde(default)]
    pub widgets: Widgets,
}

impl PanelDef {
    pub fn bounds(&self) -> Rect {
        let [x, y, w, h] = self.at.map(Within::get);
        Rect::new(x, y, w, h)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Frame {
    #[default]
    None,
    /// Plain, with hardly any margin.
    Thin,
    Plain,
    Ornate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Align {
    #[default]
    Left,
    Center,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Widget {
    /// Wrapped to fit.
    Text {
        text: Template,
        #[serde(default)]
        tone: Tone,
        #[serde(default)]
        align: Align,
        #[serde(default)]
        bold: bool,
    },
    /// One line: a label on the left and a value on the right.
    Value {
        icon: Option<Ref<SpriteDef>>,
        label: Template,
        value: Template,
        #[serde(default)]
        tone: Tone,
    },
    Stat {
        stat: StatName,
    },
    Bar {
        pool: PoolName,
    },
    /// A labelled gauge, as full as the percentage that a rule gives. Hidden while no script answers the rule.
    Meter {
        rule: Name,
        label: Template,
        icon: Option<Ref<SpriteDef>>,
        color: Color,
    },
    /// The latest hint, for a few turns.
    Hint,
    Picture {
        sprite: Ref<SpriteDef>,
        #[serde(default)]
        framed: bool,
    },
    Button {
        label: Template,
        icon: Option<Ref<SpriteDef>>,
        action: UiAction,
    },
    /// How many of an item the hero carries; pressing it uses one.
    Item {
        item: Ref<ItemDef>,
        /// Its picture, count and key, without its name.
        #[serde(default)]
        compact: bool,
    },
    /// What is in a slot; pressing it uses that, or takes it off.
    Slot {
        slot: SlotName,
        #[serde(default)]
        press: SlotPress,
    },
    /// The places of the bag; pressing one equips or uses what is there.
    Bag {
        columns: Within<1, 20>,
    },
    /// All about the item that has the focus.
    ItemDetails,
    /// The effects on the hero.
    Effects,
    Map,
    Minimap {
        height: Pixels,
    },
    /// All about what the pointer is on, or else the nearest enemy.
    Examine {
        height: Pixels,
    },
    Log,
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
        widgets: Widgets,
    },
    Column {
        widgets: Widgets,
    },
    /// A column that is there only while a rule, which starts false, is true for the hero.
    When {
        rule: Name,
        widgets: Widgets,
    },
    Divider,
    /// Without a height, it takes what is left.
    Space {
        height: Option<Pixels>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotPress {
    #[default]
    Use,
    Unequip,
}

/// What a key or a button does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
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

/// A key, by what it means on the player's layout rather than by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub enum Key {
    /// In lower case.
    Character(char),
    Arrow(Direction),
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED_KEYS: [(&str, Key); 14] = [
    ("up", Key::Arrow(Direction::Up)),
    ("down", Key::Arrow(Direction::Down)),
    ("left", Key::Arrow(Direction::Left)),
    ("right", Key::Arrow(Direction::Right)),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("space", Key::Space),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("page_up", Key::PageUp),
    ("page_down", Key::PageDown),
];

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        // The names that other tools give the same keys.
        let name = match lower.strip_prefix("arrow").unwrap_or(&lower) {
            "return" => "enter",
            "esc" => "escape",
            "pageup" => "page_up",
            "pagedown" => "page_down",
            name => name,
        };
        let named = NAMED_KEYS.iter().find(|(known, _)| *known == name).map(|&(_, key)| key);
        named.or_else(|| name.parse().ok().map(Key::Character)).ok_or_else(|| {
            format!(
                "there is no key `{text}`\na key is one character or has a name: {}",
                suggest(name, NAMED_KEYS.map(|(known, _)| known))
            )
        })
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// As printed on a button.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Character(character) => return character.to_uppercase().fmt(f),
            Self::Escape => "esc",
            Self::Delete => "del",
            _ => NAMED_KEYS.iter().find(|(_, key)| key == self).map_or("", |(name, _)| name),
        };
        f.write_str(&crate::link::title_case(name))
    }
}
