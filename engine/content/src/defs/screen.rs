//! Screens, described once for every front end.

use super::{AbilityDef, ItemDef, Key, MusicDef, SlotName, SpriteDef, Widget, Widgets, Within, widget::Pixels};
use crate::{Name, Ref};
use delvers_grid::{Direction, Rect, Size};
use indexmap::IndexMap;
use serde::Deserialize;

/// A screen: panels of widgets, and key bindings.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ScreenDef {
    /// The label that the list of keys shows for opening this screen.
    #[serde(default)]
    pub name: String,
    /// A sprite enlarged to fill the canvas. Without one, the screens beneath show through, dimmed.
    pub backdrop: Option<Ref<SpriteDef>>,
    /// The track that plays while this screen is open, unless a screen above it has its own.
    pub music: Option<Ref<MusicDef>>,
    /// If true, a profile that is picked or made on this screen plays today's dated run.
    #[serde(default)]
    pub dated: bool,
    /// The action of each key on this screen, as in `escape: close`.
    #[serde(default)]
    pub keys: IndexMap<Key, UiAction>,
    /// The panels, by name. Later panels are drawn over earlier ones.
    #[serde(default)]
    pub panels: IndexMap<Name, PanelDef>,
}

/// A box whose widgets are stacked from the top.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PanelDef {
    /// `[x, y, width, height]` in pixels of the game's canvas. `x` and `y` count from the `anchor`.
    at: [Pixels; 4],
    /// Replaces `at` in a terminal.
    terminal_at: Option<[Pixels; 4]>,
    /// The part of the canvas that the panel keeps to. From the right or the bottom, `x` and `y` count inward.
    #[serde(default)]
    anchor: PanelAnchor,
    /// Makes the panel grow with the canvas. Its `width` or `height` is then the gap that it leaves at the far edge.
    stretch: Option<Stretch>,
    /// The style of the panel's border.
    #[serde(default)]
    pub frame: Frame,
    /// If true, the panel is only as tall as its widgets, and is centred in its box.
    #[serde(default)]
    pub shrink: bool,
    /// With `shrink`, aligns the panel to the top of its box.
    #[serde(default)]
    pub top: bool,
    /// With `shrink`, aligns the panel to the bottom of its box.
    #[serde(default)]
    pub bottom: bool,
    /// Shows the panel in only one front end: `window` or `terminal`.
    pub only: Option<FrontEnd>,
    /// The widgets inside, by name, in order.
    #[serde(default)]
    pub widgets: Widgets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FrontEnd {
    Window,
    Terminal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum PanelAnchor {
    #[default]
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum Stretch {
    Width,
    Height,
    Both,
}

impl PanelDef {
    /// The panel's box on a canvas of this size.
    pub fn bounds(&self, front_end: FrontEnd, canvas: Size) -> Rect {
        let at = self.terminal_at.filter(|_| front_end == FrontEnd::Terminal).unwrap_or(self.at);
        let [x, y, w, h] = at.map(Within::get);
        // `third` is 0 for an anchor at the start of an axis, 1 for one in its middle, and 2 for one at its end.
        let place = |third: usize, offset: i32, length: i32, room: i32, own: Stretch| {
            let is_stretched = self.stretch.is_some_and(|it| it == own || it == Stretch::Both);
            let length = if is_stretched { (room - offset - length).max(0) } else { length };
            let middle = if is_stretched { offset } else { (room - length) / 2 + offset };
            ([offset, middle, room - length - offset][third], length)
        };
        let (x, w) = place(self.anchor as usize % 3, x, w, canvas.w, Stretch::Width);
        let (y, h) = place(self.anchor as usize / 3, y, h, canvas.h, Stretch::Height);
        Rect::new(x, y, w, h)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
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
    /// Returns the actions of all the screen's keys and buttons.
    pub fn actions(&self) -> impl Iterator<Item = &UiAction> {
        let of_buttons = self.widgets().into_iter().filter_map(|widget| match widget {
            Widget::Button { action, .. } => Some(action),
            _ => None,
        });
        self.keys.values().chain(of_buttons)
    }

    /// Returns all the screen's widgets, including nested ones.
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
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum UiAction {
    /// Moves the hero, the aiming cursor or the focus, whichever is active.
    Move(Direction),
    Wait,
    /// Presses what has the focus, or accepts the aim.
    Confirm,
    /// Attacks the nearest enemy in reach.
    Attack,
    /// Moves the examining cursor to the next thing in sight.
    Look,
    /// Walks toward unseen cells and items to pick up, until something happens.
    Explore,
    /// Puts a cursor on the map, for the hero to walk to.
    WalkTo,
    /// Raises `on_signal` with this name.
    Signal(Name),
    /// Answers the prompt with this option.
    Choose(Name),
    /// Scrolls the message history by a page.
    Scroll(Direction),
    /// Restores the default key bindings.
    ResetKeys,
    Use(Ref<ItemDef>),
    UseSlot(SlotName),
    Invoke(Ref<AbilityDef>),
    /// Uses the hero's first, second or a later ability.
    UseAbility(Within<1, 100>),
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
    /// Starts a new run, in the open profile if there is one.
    NewRun,
    /// Ends the run as lost.
    GiveUp,
    /// Saves the run and returns to the main menu.
    MainMenu,
    Quit,
}

impl UiAction {
    /// What a digit of the number pad, from 1 to 9, does in a game with eight directions.
    pub fn of_pad(digit: u8) -> Self {
        let (column, row) = ((i32::from(digit) - 1) % 3, (i32::from(digit) - 1) / 3);
        Direction::ALL.into_iter().find(|it| it.delta() == (column - 1, 1 - row)).map_or(Self::Wait, Self::Move)
    }

    pub(crate) fn needs_a_run(&self) -> bool {
        use UiAction::*;
        matches!(
            self,
            Wait | Attack
                | Look
                | Explore
                | WalkTo
                | Signal(_)
                | Choose(_)
                | Use(_)
                | UseSlot(_)
                | Drop
                | GiveUp
                | Invoke(_)
                | UseAbility(_)
        )
    }
}
