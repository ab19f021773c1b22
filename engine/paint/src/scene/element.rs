//! The parts of a screen, with every value worked out.

use super::{Control, CueFrame, Look, MapScene, Mark, MinimapScene};
use delvers_content::defs::{Align, Color, Tone};

pub enum Element {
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
        /// How far the lines have rolled, in pixels.
        rolled: i32,
    },
    Control(Control),
    /// The play view. Like the two maps below, it is blank while there is no run.
    Map(Option<Box<MapScene>>),
    Minimap {
        map: Option<MinimapScene>,
        height: i32,
    },
    /// A minimap that fills its box, above the name of each kind of mark.
    LevelMap {
        map: Option<MinimapScene>,
        legend: Vec<(Mark, String)>,
    },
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
pub struct Figure {
    pub look: Look,
    /// The animations that its actor is in.
    pub cues: Vec<CueFrame>,
    /// Whether a script has shown the actor's death, which hides the figure.
    pub has_fallen: bool,
    pub scale: i32,
    pub mirror: bool,
}

impl Element {
    pub fn line(text: impl Into<String>, tone: Tone) -> Self {
        Self::Text { text: text.into(), tone, align: Align::Left, bold: false, one_line: false }
    }

    pub fn centred(text: impl Into<String>, tone: Tone) -> Self {
        Self::Text { text: text.into(), tone, align: Align::Center, bold: false, one_line: false }
    }

    pub fn picture(look: Look, framed: bool) -> Self {
        Self::Picture { look, framed, scale: 1 }
    }

    /// A line in the middle of all the space that there is.
    pub fn placeholder(text: String) -> Vec<Self> {
        vec![Self::Space(None), Self::centred(text, Tone::Muted), Self::Space(None)]
    }

    /// A card that takes the space that is left.
    pub fn details(elements: Vec<Self>) -> Self {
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
