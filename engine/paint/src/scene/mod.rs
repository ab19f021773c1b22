//! The scene: a description in plain values of what to show. The layout decides where each element goes.

mod control;
mod cue;
mod element;
mod look;
mod map;
mod minimap;
mod overlays;

pub use control::{Adjustable, Control, Press, Setting, Shape, Subject};
pub use cue::{Cue, CueFrame};
pub use element::{Element, Figure};
pub use look::{Beat, Look};
pub use map::{Creature, Ground, Health, MapArea, MapField, MapFocus, MapScene, Sight, Thing, Tile};
pub use minimap::{Mark, MinimapScene};
pub use overlays::{Banner, ConsoleScene, InspectorRow, Overflow, Overlays};

use crate::phone::Phone;
use delvers_content::{
    Ref,
    defs::{Frame, SpriteDef},
};
use delvers_grid::{Pos, Rect};

/// Everything that one frame shows.
#[derive(Default)]
pub struct Scene {
    /// The stack of screens, from the bottom up. Only the top one takes input.
    pub screens: Vec<Screen>,
    /// The subject of the focused control on the top screen.
    pub subject: Option<Subject>,
    pub focus: Focus,
    /// The mouse position. `None` if a key was pressed since the mouse last moved.
    pub pointer: Option<Pos>,
    pub beat: Beat,
    pub overlays: Overlays,
    /// `None` on the game's own canvas, and in a terminal.
    pub phone: Option<Phone>,
}

/// A screen that is to be painted, and how.
pub(crate) struct VisibleScreen<'a> {
    pub screen: &'a Screen,
    pub is_top: bool,
    /// Whether the screens beneath are dimmed, because this one has no backdrop to hide them.
    pub dims_the_rest: bool,
    pub shows_panels: bool,
}

impl Scene {
    /// Returns the screens to paint, in painting order, starting at the topmost that has a backdrop.
    pub(crate) fn shown(&self) -> impl Iterator<Item = VisibleScreen<'_>> {
        let first = self.screens.iter().rposition(|screen| screen.backdrop.is_some()).unwrap_or(0);
        self.screens.iter().enumerate().skip(first).map(|(index, screen)| {
            let (is_top, has_backdrop) = (index + 1 == self.screens.len(), screen.backdrop.is_some());
            // A covered screen with a backdrop hides its panels, which would only stick out round the top screen.
            VisibleScreen {
                screen,
                is_top,
                dims_the_rest: index > 0 && !has_backdrop,
                shows_panels: is_top || !has_backdrop,
            }
        })
    }
}

/// One screen of the stack: panels over an optional backdrop.
pub struct Screen {
    pub backdrop: Option<Ref<SpriteDef>>,
    pub panels: Vec<Panel>,
    /// Whether the arrow keys move a focus between the screen's controls, rather than moving the hero.
    pub has_focus: bool,
    pub thumb_keys: ThumbKeys,
}

/// The keys that a phone shows beside the top screen.
#[derive(Default)]
pub struct ThumbKeys {
    /// The keys for moving, each with its offset from the middle one.
    pub pad: Vec<((i32, i32), Control)>,
    /// The most used comes last, which is nearest to the thumb.
    pub buttons: Vec<Control>,
}

/// A column of elements in a box. `bounds` is in canvas pixels for both painters.
pub struct Panel {
    pub bounds: Rect,
    pub frame: Frame,
    /// If set, the panel is only as tall as its elements, and is aligned to this part of its bounds.
    pub shrinks_to: Option<Anchor>,
    pub elements: Vec<Element>,
}

/// The vertical alignment of a panel that is shorter than its bounds.
#[derive(Clone, Copy)]
pub enum Anchor {
    Top,
    Middle,
    Bottom,
}

/// Which of the top screen's controls the keys would press, as an index into its hotspots.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub at: usize,
    /// The last focus inside a list. That list stays on the same page while the focus is elsewhere.
    pub last_in_list: Option<usize>,
}
