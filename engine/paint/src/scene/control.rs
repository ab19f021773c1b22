//! The elements that can be pressed.

use super::Look;
use delvers_content::{
    Id, ModId, Name, Ref,
    defs::{AbilityDef, ActorDef, ItemKey, Key, Tone, UiAction},
};
use delvers_grid::Direction;

/// An element that can be focused and pressed.
#[derive(Clone)]
pub struct Control {
    pub shape: Shape,
    pub look: Option<Look>,
    pub label: String,
    /// A second line, or a count.
    pub detail: String,
    /// How many lines an entry keeps for its detail.
    pub detail_lines: i32,
    /// The control's shortcut key, or a state or value to show.
    pub hint: String,
    pub hint_tone: Tone,
    /// Whether the control is drawn as unavailable.
    pub is_dim: bool,
    pub press: Press,
    pub subject: Option<Subject>,
}

impl Control {
    pub fn new(shape: Shape, look: Option<Look>, label: String, press: Press) -> Self {
        Self {
            shape,
            look,
            label,
            detail: String::new(),
            detail_lines: 1,
            hint: String::new(),
            hint_tone: Tone::Accent,
            is_dim: false,
            press,
            subject: None,
        }
    }
}

/// How a control is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Button,
    /// A list row: a picture, then text.
    Entry,
    /// A picture alone.
    Cell,
    /// A small picture, with its count and key written over it.
    Chip,
    /// A label, then a value between two arrows.
    Stepper,
    /// A key for moving by touch.
    Arrow(Direction),
}

/// What pressing a control does.
#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Action(UiAction),
    /// Answers the open prompt with this option.
    Choose(Name),
    Use(ItemKey),
    Equip(ItemKey),
    Unequip(ItemKey),
    SwitchMod(ModId, bool),
    SwitchGame(ModId),
    /// Opens the profile of this name. The index, if any, picks one of the runs that it has put aside.
    OpenProfile(String, Option<usize>),
    /// Shows the replay of a finished run, by its index in the list of those.
    WatchRun(usize),
    /// Puts this text on the clipboard.
    Copy(String),
    Adjust(Adjustable),
    Rebind(Key),
    /// Acts as the key that screen definitions call by this name.
    Key(Key),
    /// Opens the list of all that can be done on the screen.
    ListActions,
    /// Opens the on-screen keyboard at this set of characters.
    ShowKeyboard(usize),
    /// Types a character on the on-screen keyboard.
    Type(char),
    /// Does nothing: the control only takes the focus.
    Select,
}

/// What a details widget describes.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// One of the hero's stacks. A key without a number may name an item that the hero lacks.
    Item(ItemKey),
    /// The item of the open prompt's option of this name.
    Offer(Name),
    Ability(Ref<AbilityDef>),
    ModOption(Id),
    /// A mod, by its index in the list of mods.
    Mod(usize),
    Profile(usize),
    /// A finished run, by its index in the list of those.
    PastRun(usize),
    /// A kind of creature, with the count that its list gives it.
    Creature(Ref<ActorDef>, i64),
    /// The label of a compact button, which has no room to show the label itself.
    Label(String),
}

/// What a stepper changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Adjustable {
    Setting(Setting),
    ModOption(Id),
}

/// One line of the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Music,
    Sounds,
    Fullscreen,
    Scale,
    ReducedMotion,
}

impl Setting {
    pub const ALL: [Self; 6] =
        [Self::Language, Self::Music, Self::Sounds, Self::Fullscreen, Self::Scale, Self::ReducedMotion];
}
