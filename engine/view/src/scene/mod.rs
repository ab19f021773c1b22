//! What is to be shown, with every value worked out and nothing yet said about pixels.

mod compose;
mod creatures;
mod describe;
mod lists;
mod look;
mod marks;
mod mods;
mod preferences;
mod profiles;
mod story;
mod templates;
mod widgets;

pub(crate) use compose::{compose, definition, screen_id};
pub(crate) use look::Look;
pub(crate) use marks::{Mark, map_marks};

use crate::settings::Setting;
use delvers_content::{
    Content, ModId, Ref,
    defs::{ActorDef, Align, Color, Frame, ItemDef, Key, SpriteDef, Tone, UiAction},
};
use delvers_grid::{Pos, Rect};
use delvers_world::{Actor, ActorId, Alertness, Command};

#[derive(Default)]
pub(crate) struct Scene {
    /// From the bottom up. Only the top one takes input.
    pub screens: Vec<Screen>,
    /// What has the focus on the top screen.
    pub subject: Option<Subject>,
}

/// A screen that is to be painted, and how.
pub(crate) struct Shown<'a> {
    pub screen: &'a Screen,
    pub is_top: bool,
    /// It has no backdrop to hide what is beneath it.
    pub dims_the_rest: bool,
    pub shows_panels: bool,
}

impl Scene {
    /// In painting order, from the last backdrop up.
    pub fn shown(&self) -> impl Iterator<Item = Shown<'_>> {
        let first = self.screens.iter().rposition(|screen| screen.backdrop.is_some()).unwrap_or(0);
        self.screens.iter().enumerate().skip(first).map(|(index, screen)| {
            let (is_top, has_backdrop) = (index + 1 == self.screens.len(), screen.backdrop.is_some());
            // Under another screen, a backdrop's buttons would only peep out round the edges.
            Shown { screen, is_top, dims_the_rest: index > 0 && !has_backdrop, shows_panels: is_top || !has_backdrop }
        })
    }
}

pub(crate) struct Screen {
    pub backdrop: Option<Ref<SpriteDef>>,
    pub panels: Vec<Panel>,
    /// Whether the keys move a focus between its buttons, rather than the hero.
    pub has_focus: bool,
}

pub(crate) struct Panel {
    pub bounds: Rect,
    pub frame: Frame,
    /// It is only as tall as its elements, and keeps to that part of its bounds.
    pub shrinks_to: Option<Anchor>,
    pub elements: Vec<Element>,
}

#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Top,
    Middle,
    Bottom,
}

pub(crate) enum Element {
    Text {
        text: String,
        tone: Tone,
        align: Align,
        bold: bool,
        one_line: bool,
    },
    Value {
        icon: Option<Look>,
        label: String,
        value: String,
        tone: Tone,
        is_boxed: bool,
    },
    /// Wrapped, beside a small icon.
    Note {
        icon: Option<Look>,
        text: String,
        tone: Tone,
    },
    /// Numbers side by side, each after its icon or else its name.
    Numbers(Vec<(Option<Look>, String, i64)>),
    Bar {
        icon: Option<Look>,
        /// Stands in for the icon in a terminal.
        name: String,
        value: i64,
        most: i64,
        color: Color,
    },
    Meter {
        icon: Option<Look>,
        label: String,
        percent: i64,
        color: Color,
    },
    Picture {
        look: Look,
        framed: bool,
        scale: i32,
    },
    Figure {
        figure: Figure,
        height: i32,
    },
    /// Lines that roll up.
    Crawl {
        text: String,
        height: i32,
    },
    Control(Control),
    /// With the cells that the item being aimed would touch.
    Map {
        touched: Vec<Pos>,
        is_edged_in_red: bool,
    },
    Minimap {
        height: i32,
    },
    /// With the name of each kind of mark.
    LevelMap(Vec<(Mark, String)>),
    /// Oldest first; a line that is no longer fresh is dimmed.
    Log(Vec<(String, Tone, bool)>),
    /// A box round other elements. It may outgrow its height; without one, it takes what is left.
    Card {
        height: Option<i32>,
        /// It grows by half at most, and leaves out the last of its elements that do not fit.
        is_brief: bool,
        tone: Option<Tone>,
        elements: Vec<Element>,
    },
    /// Shows as many controls as fit, a page at a time, down one column and then the next.
    List(Vec<Control>, usize),
    Row(Vec<Element>),
    Column(Vec<Element>),
    Divider,
    Space(Option<i32>),
    /// A gap in a row.
    Indent(i32),
}

/// A picture that shows the animations of its actor, if it has one.
pub(crate) struct Figure {
    pub look: Look,
    pub actor: Option<ActorId>,
    pub scale: i32,
    pub mirror: bool,
}

/// What shows beside an actor that knows something of the hero.
pub(crate) fn alertness_sign(actor: &Actor, content: &Content) -> Option<(char, Tone)> {
    match actor.alertness(content)? {
        Alertness::Unaware => None,
        Alertness::Searching => Some(('?', Tone::Accent)),
        Alertness::Alert => Some(('!', Tone::Bad)),
    }
}

/// Something to press.
#[derive(Clone)]
pub(crate) struct Control {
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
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
pub(crate) enum Press {
    Action(UiAction),
    Command(Command),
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
pub(crate) enum Subject {
    Item(Ref<ItemDef>),
    /// By its place in the list of mods.
    Mod(usize),
    Profile(usize),
    /// With the count that its list gives it.
    Creature(Ref<ActorDef>, i64),
    /// The label of a button that has no room for one.
    Label(String),
}

impl Element {
    fn line(text: impl Into<String>, tone: Tone) -> Self {
        Self::Text { text: text.into(), tone, align: Align::Left, bold: false, one_line: false }
    }

    fn centred(text: impl Into<String>, tone: Tone) -> Self {
        Self::Text { text: text.into(), tone, align: Align::Center, bold: false, one_line: false }
    }

    fn picture(look: Look, framed: bool) -> Self {
        Self::Picture { look, framed, scale: 1 }
    }

    /// A line in the middle of all the space that there is.
    fn placeholder(text: String) -> Vec<Self> {
        vec![Self::Space(None), Self::centred(text, Tone::Muted), Self::Space(None)]
    }

    /// A card that takes the space that is left.
    fn details(elements: Vec<Self>) -> Self {
        Self::Card { height: None, is_brief: false, tone: None, elements }
    }

    /// Its words and numbers, a line each.
    pub fn texts(&self) -> Vec<String> {
        let of_control = |it: &Control| {
            [&it.label, &it.detail, &it.hint]
                .into_iter()
                .filter(|it| !it.is_empty())
                .cloned()
                .collect::<Vec<_>>()
                .join(" ")
        };
        match self {
            Self::Text { text, .. }
            | Self::Note { text, .. }
            | Self::Crawl { text, .. }
            | Self::Meter { label: text, .. } => vec![text.clone()],
            Self::Value { label, value, .. } => vec![format!("{label} {value}")],
            Self::Numbers(numbers) => numbers.iter().map(|(_, name, value)| format!("{name} {value}")).collect(),
            Self::Bar { value, most, .. } => vec![format!("{value}/{most}")],
            Self::Log(lines) => lines.iter().map(|(line, ..)| line.clone()).collect(),
            Self::Row(elements) | Self::Column(elements) | Self::Card { elements, .. } => {
                elements.iter().flat_map(Self::texts).collect()
            }
            _ => self.controls().into_iter().map(of_control).collect(),
        }
    }

    /// Its controls, in the order in which the focus counts them.
    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Self::Control(control) => vec![control],
            Self::List(controls, _) => controls.iter().collect(),
            Self::Row(elements) | Self::Column(elements) | Self::Card { elements, .. } => {
                elements.iter().flat_map(Self::controls).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Control {
    fn new(shape: Shape, look: Option<Look>, label: String, press: Press) -> Self {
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
