//! The elements of a screen, with every value already computed.

use super::{Control, CueFrame, Look, MapScene, Mark, MinimapScene};
use delvers_content::defs::{Align, Color, Tone};

/// One item in a panel: a leaf such as a text or a bar, or a container of other elements.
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
    /// Wrapped text beside a small icon.
    Note {
        icon: Option<Look>,
        text: String,
        tone: Tone,
    },
    /// Numbers side by side, each after its icon or else its name.
    Numbers(Vec<(Option<Look>, String, i64)>),
    Bar {
        icon: Option<Look>,
        /// Shown instead of the icon in a terminal.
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
    /// Text that scrolls upward, like film credits.
    Crawl {
        text: String,
        height: i32,
        /// How far the text has scrolled, in pixels.
        offset: i32,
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
    /// Each line's text, its tone and whether it is fresh, oldest first. A line that is not fresh is dimmed.
    Log(Vec<(String, Tone, bool)>),
    /// A box round other elements. `height` is a minimum; with `None`, the card takes the remaining space.
    Card {
        height: Option<i32>,
        /// Whether the card grows by at most half its `height`, and leaves out the last elements if they do not fit.
        is_brief: bool,
        tone: Option<Tone>,
        elements: Vec<Element>,
    },
    /// Controls in this many columns, filled one column after another. If they do not fit, they are split into pages.
    List(Vec<Control>, usize),
    Row(Vec<Element>),
    Column(Vec<Element>),
    Divider,
    /// A vertical gap of this many pixels. With `None`, it takes the remaining space.
    Space(Option<i32>),
    /// A gap in a row.
    Indent(i32),
}

/// A picture that shows the animations of its actor, if it has one.
pub struct Figure {
    pub look: Look,
    /// The animations that are playing on the figure's actor.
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

    /// Returns the elements for a muted line that is centred in all the available space.
    pub fn placeholder(text: String) -> Vec<Self> {
        vec![Self::Space(None), Self::centred(text, Tone::Muted), Self::Space(None)]
    }

    /// Returns a card that takes the remaining space.
    pub fn details(elements: Vec<Self>) -> Self {
        Self::Card { height: None, is_brief: false, tone: None, elements }
    }

    /// Returns the element's texts and numbers, one string per line.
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

    /// Returns the element's controls, in the order of their focus indices.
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
