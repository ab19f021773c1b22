//! The stack of screens.

use super::Ui;
use delvers_content::{Content, Ref, defs::ScreenDef};
use delvers_world::{Outcome, World};

/// A screen's role in the stack. The game may or may not define a screen for the role.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layer {
    Menu,
    Play,
    Prompt,
    Ending(Outcome),
    Opened(Ref<ScreenDef>),
    Aid(Aid),
}

/// A screen of the engine's, which stands in for a keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aid {
    /// Lists all that can be done on the screen beneath.
    Actions,
    /// The on-screen keyboard, with the index of its set of characters.
    Keyboard(usize),
}

impl Layer {
    /// Returns the screen that the game defines for this layer, if it defines one.
    pub fn screen_id(&self, content: &Content, world: Option<&World>) -> Option<Ref<ScreenDef>> {
        let screens = &content.game().screens;
        let own_screen = || content[&world?.prompt()?.def].screen.as_ref();
        let id = match self {
            Self::Menu => screens.menu.as_ref(),
            Self::Play => screens.play.as_ref(),
            Self::Prompt => own_screen().or(screens.prompt.as_ref()),
            Self::Ending(_) => world?.ending(),
            Self::Opened(id) => Some(id),
            Self::Aid(_) => None,
        };
        id.cloned()
    }

    pub fn screen<'a>(&self, content: &'a Content, world: Option<&World>) -> Option<&'a ScreenDef> {
        self.screen_id(content, world).map(|id| &content[&id])
    }
}

impl Ui {
    /// Returns the layers from the bottom up.
    pub fn layers(&self, world: Option<&World>) -> Vec<Layer> {
        let opened = self.opened.iter().cloned().map(Layer::Opened).chain(self.aid.map(|(aid, _)| Layer::Aid(aid)));
        let Some(world) = world else { return [Layer::Menu].into_iter().chain(opened).collect() };
        let of_run = world.outcome().map(Layer::Ending).or(world.prompt().map(|_| Layer::Prompt));
        [Layer::Play].into_iter().chain(of_run).chain(opened).collect()
    }

    /// Returns the layer that takes input.
    pub fn top_layer(&self, world: Option<&World>) -> Layer {
        self.layers(world).pop().unwrap_or(Layer::Menu)
    }

    /// Returns the topmost of the game's own layers.
    pub fn layer_under_aid(&self, world: Option<&World>) -> Layer {
        self.layers(world).into_iter().rfind(|layer| !matches!(layer, Layer::Aid(_))).unwrap_or(Layer::Menu)
    }

    /// Whether the ending screen is delayed, so that the player sees how the run ended. Any press skips the delay.
    pub fn is_holding_ending(&self, world: Option<&World>) -> bool {
        self.is_player_present && self.motion.is_ending() && matches!(self.top_layer(world), Layer::Ending(_))
    }
}
