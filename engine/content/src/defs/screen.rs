//! Screens, described once for every front end.

use super::{ItemDef, Key, MusicDef, SlotName, SpriteDef, Widget, Widgets, Within, widget::Pixels};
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

/// A box whose widgets are stacked from the top.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PanelDef {
    /// `[x, y, width, height]` on the canvas of 480 by 270.
    at: [Pixels; 4],
    /// In place of `at`, in a terminal.
    terminal_at: Option<[Pixels; 4]>,
    /// The border round it.
    #[serde(default)]
    pub frame: Frame,
    /// It is only as tall as its widgets, and centred in its box.
    #[serde(default)]
    pub shrink: bool,
    /// Having shrunk, it keeps to the top of its box.
    #[serde(default)]
    pub top: bool,
    /// Or to the bottom.
    #[serde(default)]
    pub bottom: bool,
    /// It is left out of the other front end.
    pub only: Option<FrontEnd>,
    /// By name, in order.
    #[serde(default)]
    pub widgets: Widgets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FrontEnd {
    Window,
    Terminal,
}

impl PanelDef {
    pub fn bounds(&self, front_end: FrontEnd) -> Rect {
        let at = self.terminal_at.filter(|_| front_end == FrontEnd::Terminal).unwrap_or(self.at);
        let [x, y, w, h] = at.map(Within::get);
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

impl ScreenDef {
    /// What its keys and buttons do.
    pub fn actions(&self) -> impl Iterator<Item = &UiAction> {
        let of_buttons = self.widgets().into_iter().filter_map(|widget| match widget {
            Widget::Button { action, .. } => Some(action),
            _ => None,
        });
        self.keys.values().chain(of_buttons)
    }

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
    /// Puts a cursor on the map, for the hero to walk to.
    WalkTo,
    /// Raises `on_signal` with this name.
    Signal(Name),
    /// Answers the prompt with this option.
    Choose(Name),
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
    /// Opens the profile whose name was typed.
    LoadProfile,
    /// Resumes the run that was played last. A button with this action shows only while there is one.
    Continue,
    /// In the open profile, if there is one.
    NewRun,
    /// Ends the run as lost.
    GiveUp,
    /// Saves first.
    MainMenu,
    Quit,
}

impl UiAction {
    pub(crate) fn needs_a_run(&self) -> bool {
        use UiAction::{Attack, Choose, Drop, Explore, GiveUp, Look, Signal, Use, UseSlot, Wait, WalkTo};
        matches!(
            self,
            Wait | Attack | Look | Explore | WalkTo | Signal(_) | Choose(_) | Use(_) | UseSlot(_) | Drop | GiveUp
        )
    }
}
