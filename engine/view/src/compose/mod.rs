//! Composing a scene from the game's screen definitions, the run, and the state of the interface.

mod abilities;
mod aids;
mod creatures;
mod deeds;
mod describe;
mod ground;
mod items;
mod lists;
mod map;
mod minimap;
mod mods;
mod past_runs;
mod preferences;
mod profiles;
mod story;
mod templates;
mod thumb_keys;
mod widgets;

pub(crate) use map::whole_level;
pub(crate) use minimap::minimap;

use crate::{
    ui::{Layer, Ui},
    words::Wording,
};
use delvers_content::{
    Content, Topic,
    defs::{Frame, FrontEnd, Key, PanelDef, Part, ScreenDef, Tone, UiAction},
};
use delvers_grid::{Rect, Size};
use delvers_paint::scene::{Anchor, Control, Element, Focus, Panel, Press, Scene, Screen, Shape, Subject, ThumbKeys};
use delvers_world::{Outcome, Rules, World};

/// Composes the scene. `world` is mutable only because forecasts and display rules run scripts; the run is unchanged.
pub(crate) fn scene(rules: &Rules, mut world: Option<&mut World>, ui: &Ui) -> Scene {
    let (content, mut layers) = (rules.content(), ui.layers(world.as_deref()));
    layers.pop_if(|_| ui.is_holding_ending(world.as_deref()));
    // Only the bottom and top screens are composed. Those in between would only stick out round the edges.
    layers.drain(1.min(layers.len() - 1)..layers.len() - 1);
    let focus = Focus { at: ui.focus, last_in_list: ui.last_list_focus };
    let mut scene = Scene { focus, pointer: ui.pointer, beat: ui.motion.beat(), ..Scene::default() };
    for layer in &layers {
        let id = layer.screen_id(content, world.as_deref());
        let (def, topic) = (id.as_ref().map(|id| &content[id]), id.as_ref().map(Topic::from));
        let panel_size = ui.medium.phone().map_or(content.game().canvas_of(ui.medium.front_end()), |it| it.canvas);
        let mut composer = Composer {
            ui,
            world: world.as_deref_mut(),
            rules,
            content,
            def,
            topic,
            subject: None,
            panel_size,
            is_squeezed: false,
            is_in_play: *layer == Layer::Play,
        };
        let mut screen = composer.screen(layer);
        if Some(layer) == layers.last() && screen.has_focus {
            // Details widgets describe the focused control, which is known only after composing, so compose twice.
            let controls: Vec<&Control> =
                screen.panels.iter().flat_map(|panel| &panel.elements).flat_map(Element::controls).collect();
            scene.focus.at = ui.focus.min(controls.len().saturating_sub(1));
            composer.subject = controls.get(scene.focus.at).and_then(|control| control.subject.clone());
            if composer.subject.is_some() {
                screen = composer.screen(layer);
            }
            scene.subject = composer.subject.take();
        }
        if Some(layer) == layers.last() && ui.medium.phone().is_some() {
            screen.thumb_keys = composer.thumb_keys(layer);
        }
        scene.screens.push(screen);
    }
    scene
}

/// Composes one screen.
struct Composer<'a> {
    ui: &'a Ui,
    world: Option<&'a mut World>,
    rules: &'a Rules,
    content: &'a Content,
    /// The screen's definition. `None` for the engine's fallback screens.
    def: Option<&'a ScreenDef>,
    /// The screen's id, under which its texts are translated.
    topic: Option<Topic>,
    /// The subject of the focused control.
    subject: Option<Subject>,
    /// The size of the panel being composed, in canvas pixels. No widget in it can be larger.
    panel_size: Size,
    /// Whether the panel being composed is much narrower than it was designed, as on an upright phone.
    is_squeezed: bool,
    is_in_play: bool,
}

impl<'a> Composer<'a> {
    fn words(&self) -> Wording<'a> {
        self.ui.wording(Some(self.rules))
    }

    fn world(&self) -> Option<&World> {
        self.world.as_deref()
    }

    fn key_label(&self, usual: Key) -> String {
        self.ui.key_label(Some(self.rules), usual)
    }

    /// Converts a size in canvas pixels to the medium's units, rounding up.
    fn on_screen(&self, pixels: Size) -> Size {
        self.ui.medium.ruler(self.content, None).place(Rect::of_size(pixels)).grown(1).size()
    }

    fn panel(&mut self, def: &PanelDef, front_end: FrontEnd) -> Panel {
        let bounds = def.bounds(front_end, self.content.game().canvas_of(front_end));
        let phone = self.ui.medium.phone();
        self.panel_size = phone.map_or(bounds.size(), |phone| phone.canvas);
        self.is_squeezed = phone.is_some_and(|phone| phone.squeezes(bounds.w));
        let shrinks_to = def.shrink.then_some(match (def.top, def.bottom) {
            (true, false) => Anchor::Top,
            (false, true) => Anchor::Bottom,
            _ => Anchor::Middle,
        });
        Panel { bounds, frame: def.frame, shrinks_to, elements: self.elements(&def.widgets) }
    }

    fn screen(&mut self, layer: &Layer) -> Screen {
        let (has_focus, thumb_keys) = (*layer != Layer::Play, ThumbKeys::default());
        let Some(def) = self.def else {
            return Screen { backdrop: None, panels: vec![self.bare_panel(layer)], has_focus, thumb_keys };
        };
        let front_end = self.ui.medium.front_end();
        let defs = || def.panels.values().filter(|panel| panel.only.is_none_or(|only| only == front_end));
        let panels = defs().map(|panel| self.panel(panel, front_end));
        // A panel is hidden when none of its widgets has anything to show.
        let is_wanted = |(panel, def): &(Panel, &PanelDef)| !panel.elements.is_empty() || def.widgets.is_empty();
        let panels = panels.zip(defs()).filter(is_wanted).map(|(panel, _)| panel);
        Screen { panels: panels.collect(), backdrop: def.backdrop.clone(), has_focus, thumb_keys }
    }

    /// Builds a minimal fallback panel, so that a game that defines no screens can be played.
    fn bare_panel(&mut self, layer: &Layer) -> Panel {
        let (words, canvas) = (self.words(), self.content.game().canvas_of(self.ui.medium.front_end()));
        let again =
            Control::new(Shape::Button, None, words.engine_text("new_run", &[]), Press::Action(UiAction::NewRun));
        let elements = match layer {
            Layer::Aid(aid) => return self.aid(*aid),
            Layer::Play => {
                return Panel {
                    bounds: Rect::around(Rect::of_size(canvas).centre(), canvas.w.min(canvas.h) / 2 - 8),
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
                    .chain([self.options(1)])
                    .collect()
            }
            Layer::Ending(Outcome::Won) => {
                vec![Element::centred(words.engine_text("won", &[]), Tone::Good), Element::Control(again)]
            }
            _ => vec![Element::centred(words.engine_text("lost", &[]), Tone::Bad), Element::Control(again)],
        };
        let width = canvas.w.min(200);
        Panel {
            bounds: Rect::new((canvas.w - width) / 2, 20, width, canvas.h - 40),
            frame: Frame::Plain,
            shrinks_to: Some(Anchor::Middle),
            elements,
        }
    }
}
