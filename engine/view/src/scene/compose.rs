//! From the game's screen definitions and the state of play to a scene.

use super::{Anchor, Control, Element, Panel, Press, Scene, Screen, Shape, Subject};
use crate::{App, CANVAS, app::Layer, words::Wording};
use delvers_content::{
    Content, Language, Ref, Topic,
    defs::{Frame, FrontEnd, PanelDef, Part, ScreenDef, Tone, UiAction},
};
use delvers_grid::Rect;
use delvers_world::{Outcome, Rules, World};

/// The screen that the game defines for a layer, if it does.
pub(crate) fn definition<'a>(content: &'a Content, world: Option<&World>, layer: &Layer) -> Option<&'a ScreenDef> {
    screen_id(content, world, layer).map(|id| &content[&id])
}

pub(crate) fn screen_id(content: &Content, world: Option<&World>, layer: &Layer) -> Option<Ref<ScreenDef>> {
    let screens = &content.game().screens;
    let own_screen = || content[&world?.prompt()?.def].screen.as_ref();
    let id = match layer {
        Layer::Menu => screens.menu.as_ref(),
        Layer::Play => screens.play.as_ref(),
        Layer::Prompt => own_screen().or(screens.prompt.as_ref()),
        Layer::Ending(_) => world?.ending(),
        Layer::Opened(id) => Some(id),
    };
    id.cloned()
}

/// Needs the app mutably because forecasts and shown rules run scripts. Nothing in the run changes.
pub(crate) fn compose(app: &mut App) -> Scene {
    let Some(rules) = app.rules.clone() else { return Scene::default() };
    let (mut layers, language) = (app.layers(), &app.language.clone());
    layers.pop_if(|_| app.is_holding_ending());
    // Between the first screen and the last, the others would only show round the edges.
    layers.drain(1.min(layers.len() - 1)..layers.len() - 1);
    let mut scene = Scene::default();
    for layer in &layers {
        let (content, def) = (rules.content(), definition(rules.content(), app.world.as_ref(), layer));
        let topic = screen_id(content, app.world.as_ref(), layer).as_ref().map(Topic::from);
        let mut composer = Composer { app, rules: &rules, content, language, def, topic, subject: None };
        let mut screen = composer.screen(layer);
        if Some(layer) == layers.last() && screen.has_focus {
            // Details describe what has the focus, which is known only once the controls are.
            let controls: Vec<&Control> =
                screen.panels.iter().flat_map(|panel| &panel.elements).flat_map(Element::controls).collect();
            composer.app.focus = composer.app.focus.min(controls.len().saturating_sub(1));
            composer.subject = controls.get(composer.app.focus).and_then(|control| control.subject.clone());
            if composer.subject.is_some() {
                screen = composer.screen(layer);
            }
            scene.subject = composer.subject;
        }
        scene.screens.push(screen);
    }
    scene
}

pub(super) struct Composer<'a> {
    pub app: &'a mut App,
    rules: &'a Rules,
    /// The screen.
    pub topic: Option<Topic>,
    pub content: &'a Content,
    language: &'a Language,
    pub def: Option<&'a ScreenDef>,
    pub subject: Option<Subject>,
}

impl<'a> Composer<'a> {
    pub fn words(&self) -> Wording<'a> {
        Wording { rules: Some(self.rules), language: self.language }
    }

    pub fn world(&self) -> Option<&World> {
        self.app.world.as_ref()
    }

    fn screen(&mut self, layer: &Layer) -> Screen {
        let has_focus = *layer != Layer::Play;
        let Some(def) = self.def else {
            return Screen { backdrop: None, panels: vec![self.bare_panel(layer)], has_focus };
        };
        let front_end = if self.app.is_in_terminal() { FrontEnd::Terminal } else { FrontEnd::Window };
        let defs = || def.panels.values().filter(|panel| panel.only.is_none_or(|only| only == front_end));
        let panels = defs().map(|panel| Panel {
            bounds: panel.bounds(front_end),
            frame: panel.frame,
            shrinks_to: panel.shrink.then_some(match (panel.top, panel.bottom) {
                (true, false) => Anchor::Top,
                (false, true) => Anchor::Bottom,
                _ => Anchor::Middle,
            }),
            elements: self.elements(&panel.widgets),
        });
        // A frame whose widgets have all gone goes with them.
        let is_wanted = |(panel, def): &(Panel, &PanelDef)| !panel.elements.is_empty() || def.widgets.is_empty();
        let panels = panels.zip(defs()).filter(is_wanted).map(|(panel, _)| panel);
        Screen { panels: panels.collect(), backdrop: def.backdrop.clone(), has_focus }
    }

    /// The least that lets a game without screens of its own be played.
    fn bare_panel(&mut self, layer: &Layer) -> Panel {
        let words = self.words();
        let again = Control::new(Shape::Button, None, words.say("new_run", &[]), Press::Action(UiAction::NewRun));
        let elements = match layer {
            Layer::Play => {
                return Panel {
                    bounds: Rect::around(Rect::of_size(CANVAS).centre(), 127),
                    frame: Frame::None,
                    shrinks_to: None,
                    elements: vec![self.map(None)],
                };
            }
            Layer::Prompt => {
                let title = Element::centred(self.part(&Part::PromptTitle), Tone::Accent);
                let text = Some(self.part(&Part::PromptText)).filter(|text| !text.is_empty());
                [title]
                    .into_iter()
                    .chain(text.map(|it| Element::line(it, Tone::Normal)))
                    .chain([self.options()])
                    .collect()
            }
            Layer::Ending(Outcome::Won) => {
                vec![Element::centred(words.say("won", &[]), Tone::Good), Element::Control(again)]
            }
            _ => vec![Element::centred(words.say("lost", &[]), Tone::Bad), Element::Control(again)],
        };
        Panel { bounds: Rect::new(140, 20, 200, 230), frame: Frame::Plain, shrinks_to: Some(Anchor::Middle), elements }
    }
}
