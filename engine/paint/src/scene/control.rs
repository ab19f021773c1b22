//! The elements that can be pressed.

use super::Look;
use delvers_content::{
    ModId, Name, Ref,
    defs::{ActorDef, ItemDef, Key, Tone, UiAction},
};

/// Something to press.
#[derive(Clone)]
pub struct Control {
    pub shape: Shape,
    pub look: Option<Look>,
    pub label: String,
    /// A second line, or a count.
    pub detail: String,
    /// The key that does the same, or a state.
    pub hint: String,
    pub hint_tone: Tone,
    /// It is shown, but cannot be had.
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
            hint: String::new(),
            hint_tone: Tone::Accent,
            is_dim: false,
            press,
            subject: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Button,
    /// A picture, then words.
    Entry,
    /// A picture alone.
    Cell,
    /// A small picture, with its count and key written over it.
    Chip,
    /// Words, then a value between two arrows.
    Stepper,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Action(UiAction),
    /// Answers the open prompt with this option.
    Choose(Name),
    Equip(Ref<ItemDef>),
    Unequip(Ref<ItemDef>),
    SwitchMod(ModId, bool),
    SwitchGame(ModId),
    /// With one of the runs that it has put aside, if that is wanted.
    OpenProfile(String, Option<usize>),
    Adjust(Setting),
    Rebind(Key),
    /// It only takes the focus.
    Select,
}

/// What a details widget describes.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Item(Ref<ItemDef>),
    /// By its place in the list of mods.
    Mod(usize),
    Profile(usize),
    /// With the count that its list gives it.
    Creature(Ref<ActorDef>, i64),
    /// The label of a button that has no room for one.
    Label(String),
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
