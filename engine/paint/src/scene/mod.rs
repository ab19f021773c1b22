//! What is to be shown, as plain values. Nothing here says where on the screen it goes.

mod control;
mod cue;
mod element;
mod look;
mod map;
mod minimap;
mod overlays;

pub use control::{Control, Press, Setting, Shape, Subject};
pub use cue::{Cue, CueFrame};
pub use element::{Element, Figure};
pub use look::{Beat, Look};
pub use map::{Creature, Ground, Health, MapArea, MapFocus, MapScene, Sight, Thing, Tile};
pub use minimap::{Mark, MinimapScene};
pub use overlays::{Banner, ConsoleScene, InspectorRow, Overflow, Overlays};

use delvers_content::{
    Ref,
    defs::{Frame, SpriteDef},
};
use delvers_grid::{Pos, Rect};

#[derive(Default)]
pub struct Scene {
    /// From the bottom up. Only the top one takes input.
    pub screens: Vec<Screen>,
    /// What has the focus on the top screen.
    pub subject: Option<Subject>,
    pub focus: Focus,
    /// Where the mouse is, unless a key was used since.
    pub pointer: Option<Pos>,
    pub beat: Beat,
    pub overlays: Overlays,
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
    pub(crate) fn shown(&self) -> impl Iterator<Item = Shown<'_>> {
        let first = self.screens.iter().rposition(|screen| screen.backdrop.is_some()).unwrap_or(0);
        self.screens.iter().enumerate().skip(first).map(|(index, screen)| {
            let (is_top, has_backdrop) = (index + 1 == self.screens.len(), screen.backdrop.is_some());
            // Under another screen, a backdrop's buttons would only peep out round the edges.
            Shown { screen, is_top, dims_the_rest: index > 0 && !has_backdrop, shows_panels: is_top || !has_backdrop }
        })
    }
}

pub struct Screen {
    pub backdrop: Option<Ref<SpriteDef>>,
    pub panels: Vec<Panel>,
    /// Whether the keys move a focus between its buttons, rather than the hero.
    pub has_focus: bool,
}

pub struct Panel {
    pub bounds: Rect,
    pub frame: Frame,
    /// It is only as tall as its elements, and keeps to that part of its bounds.
    pub shrinks_to: Option<Anchor>,
    pub elements: Vec<Element>,
}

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
    /// Where it last was in a list, which keeps to that page while the focus is elsewhere.
    pub left_at: Option<usize>,
}
