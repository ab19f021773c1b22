//! The stack of screens.

use super::Ui;
use delvers_content::{Content, Ref, defs::ScreenDef};
use delvers_world::{Outcome, World};

/// A screen, by the part that it plays. The game may or may not have defined one for the part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layer {
    Menu,
    Play,
    Prompt,
    Ending(Outcome),
    Opened(Ref<ScreenDef>),
}

impl Layer {
    /// The screen that the game defines for this layer, if it defines one.
    pub fn screen_id(&self, content: &Content, world: Option<&World>) -> Option<Ref<ScreenDef>> {
        let screens = &content.game().screens;
        let own_screen = || content[&world?.prompt()?.def].screen.as_ref();
        let id = match self {
            Self::Menu => screens.menu.as_ref(),
            Self::Play => screens.play.as_ref(),
            Self::Prompt => own_screen().or(screens.prompt.as_ref()),
            Self::Ending(_) => world?.ending(),
            Self::Opened(id) => Some(id),
        };
        id.cloned()
    }

    pub fn screen<'a>(&self, content: &'a Content, world: Option<&World>) -> Option<&'a ScreenDef> {
        self.screen_id(content, world).map(|id| &content[&id])
    }
}

impl Ui {
    /// The layers from the bottom up.
    pub fn layers(&self, world: Option<&World>) -> Vec<Layer> {
        let opened = self.opened.iter().cloned().map(Layer::Opened);
        let Some(world) = world else { return [Layer::Menu].into_iter().chain(opened).collect() };
        let of_run = world.outcome().map(Layer::Ending).or(world.prompt().map(|_| Layer::Prompt));
        [Layer::Play].into_iter().chain(of_run).chain(opened).collect()
    }

    /// The layer that takes input.
    pub fn top_layer(&self, world: Option<&World>) -> Layer {
        self.layers(world).pop().unwrap_or(Layer::Menu)
    }

    /// Whether the last screen is held back, so that the blow that ended the run is seen. Any input brings it at once.
    pub fn is_holding_ending(&self, world: Option<&World>) -> bool {
        self.has_audience && self.motion.is_ending() && matches!(self.top_layer(world), Layer::Ending(_))
    }
}
