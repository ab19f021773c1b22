//! From the game's screen definitions and the state of play to a scene.

use super::{Control, Element, Look, Mark, Panel, Press, Scene, Screen, Shape, Subject};
use crate::{
    App, CANVAS,
    app::{Layer, LogLine},
    words::{Phrase, Wording},
};
use delvers_content::{
    Content, Language, Name, Ref,
    defs::{
        ActorDef, Align, Color, Frame, FrontEnd, PanelDef, Part, ScreenDef, Template, Tone, UiAction, Widget, Widgets,
    },
};
use delvers_grid::Rect;
use delvers_world::{ActorId, Data, Outcome, World};
use std::collections::BTreeMap;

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
        let mut composer = Composer { app, content, language, def, subject: None };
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
    pub content: &'a Content,
    language: &'a Language,
    pub def: Option<&'a ScreenDef>,
    pub subject: Option<Subject>,
}

impl<'a> Composer<'a> {
    pub fn words(&self) -> Wording<'a> {
        Wording { content: Some(self.content), language: self.language }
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
            shrink: panel.shrink,
            top: panel.top,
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
                    shrink: false,
                    top: false,
                    elements: vec![self.map()],
                };
            }
            Layer::Prompt => {
                let title = Element::heading(self.part(&Part::PromptTitle), Tone::Accent);
                let text = Some(self.part(&Part::PromptText)).filter(|text| !text.is_empty());
                [title]
                    .into_iter()
                    .chain(text.map(|it| Element::line(it, Tone::Normal)))
                    .chain([self.options()])
                    .collect()
            }
            Layer::Ending(Outcome::Won) => {
                vec![Element::heading(words.say("won", &[]), Tone::Good), Element::Control(again)]
            }
            _ => vec![Element::heading(words.say("lost", &[]), Tone::Bad), Element::Control(again)],
        };
        Panel { bounds: Rect::new(140, 20, 200, 230), frame: Frame::Plain, shrink: true, top: false, elements }
    }

    fn elements(&mut self, widgets: &Widgets) -> Vec<Element> {
        widgets.values().filter_map(|widget| self.element(widget)).collect()
    }

    /// Nothing for a widget that has nothing to show, such as one about the hero on the main menu.
    fn element(&mut self, widget: &Widget) -> Option<Element> {
        let (content, game, words) = (self.content, self.content.game(), self.words());
        Some(match widget {
            Widget::Text { text, tone, align, bold, one_line } => {
                let text = Some(self.text(text)).filter(|text| !text.is_empty())?;
                Element::Text { text, tone: *tone, align: *align, bold: *bold, one_line: *one_line }
            }
            Widget::Value { icon, label, value, tone } => {
                let (icon, label, value) = (icon.as_ref().map(Look::of_sprite), self.text(label), self.text(value));
                Element::Value { icon, label, value, tone: *tone, is_boxed: false }
            }
            Widget::Stat { stat } => Element::Value {
                icon: game.stats.get(&stat.0).and_then(|def| def.icon.as_ref()).map(Look::of_sprite),
                label: words.inline(game.stat_label(&stat.0)),
                value: self.world()?.hero().stat(&stat.0, content).to_string(),
                tone: Tone::Bright,
                is_boxed: true,
            },
            Widget::Bar { pool } => self.bar(ActorId::HERO, &pool.0, true)?,
            Widget::Meter { rule, label, icon, color } => Element::Meter {
                percent: self.app.world.as_mut()?.shown_meter(rule)?,
                icon: icon.as_ref().map(Look::of_sprite),
                label: self.text(label),
                color: *color,
            },
            Widget::Hint => Element::Column(
                self.app
                    .hint
                    .as_ref()?
                    .phrases
                    .iter()
                    .map(|hint| Element::heading(words.put(hint), Tone::Bright))
                    .collect(),
            ),
            Widget::When { rule, widgets } => {
                self.app.world.as_mut()?.shown_flag(rule).then(|| Element::Column(self.elements(widgets)))?
            }
            Widget::Picture { text: Some(text), .. } if self.app.is_in_terminal() => Element::Text {
                text: self.text(text),
                tone: Tone::Accent,
                align: Align::Center,
                bold: true,
                one_line: false,
            },
            Widget::Picture { sprite, framed, scale, .. } => {
                Element::Picture { look: Look::of_sprite(sprite), framed: *framed, scale: scale.get() }
            }
            Widget::Button { label, icon, action, compact } => {
                let (label, hint) = (self.text(label), self.key_for(action));
                let subject = compact.then(|| Subject::Label(format!("{label} {hint}")));
                let shape = if *compact { Shape::Chip } else { Shape::Button };
                let control =
                    Control::new(shape, icon.as_ref().map(Look::of_sprite), label, Press::Action(action.clone()));
                Element::Control(Control { hint, subject, ..control })
            }
            Widget::Item { item, compact } => Element::Control(self.item_entry(item, *compact)?),
            Widget::Slot { slot, press } => Element::Control(self.slot(slot, *press)?),
            Widget::Bag { columns } => self.bag(columns.get() as usize)?,
            Widget::ItemDetails => self.item_details(),
            Widget::Effects => self.effects()?,
            Widget::Map => self.map(),
            Widget::Minimap { height } => Element::Minimap { height: height.get() },
            Widget::Examine { height } => self.examine(height.get())?,
            Widget::Log => self.log(0, |line| line.is_fresh),
            Widget::History => {
                let (all, scrolled) = (self.app.log.len(), self.app.scrolled);
                let position = words.say("log_position", &[("last", &all.saturating_sub(scrolled)), ("all", &all)]);
                Element::Column(vec![self.log(scrolled, |_| true), Element::heading(position, Tone::Muted)])
            }
            Widget::LevelMap => {
                let marks = [Mark::Hero, Mark::Enemy, Mark::Find, Mark::Exit, Mark::Unknown];
                let names =
                    ["map_hero", "map_enemy", "map_find", "map_exit", "map_unknown"].map(|key| words.say(key, &[]));
                Element::LevelMap(marks.into_iter().zip(names).collect())
            }
            Widget::BossBar { with } => self.boss_bars(with)?,
            Widget::Creatures { rule } => self.creatures(rule)?,
            Widget::CreatureDetails => self.creature_details(),
            Widget::Settings => self.settings(),
            Widget::Keys { columns } => self.keys(columns.get() as usize),
            Widget::Options => self.options(),
            // Until something is typed, it shows the name that would be used.
            Widget::NameEntry => self.text_entry(self.app.name_for_new_profile()),
            Widget::TextEntry { .. } => self.text_entry("_".into()),
            Widget::Profiles { near } => self.profiles(*near),
            Widget::Games => self.games(),
            Widget::List { rule, paged } => self.scripted_list(rule, *paged)?,
            Widget::Gauge { rule, colors, icon, label } => {
                let name = self.text(label);
                self.gauge(rule, colors, icon.as_ref(), name)?
            }
            Widget::Figure { rule, height, scale, mirror } => self.figure(rule, height.get(), scale.get(), *mirror)?,
            Widget::Portrait { scale } => self.portrait(scale.get())?,
            Widget::Quests { brief } => self.quests(*brief)?,
            Widget::Crawl { text, height } => Element::Crawl { text: self.text(text), height: height.get() },
            Widget::ProfileDetails => self.profile_details(),
            Widget::Mods => self.mods(),
            Widget::ModDetails => self.mod_details(),
            Widget::Row { widgets } => Element::Row(self.elements(widgets)),
            Widget::Column { widgets } => Element::Column(self.elements(widgets)),
            Widget::Divider => Element::Divider,
            Widget::Space { width: Some(width), .. } => Element::Indent(width.get()),
            Widget::Space { height, .. } => Element::Space(height.map(|height| height.get())),
        })
    }

    fn text_entry(&self, placeholder: String) -> Element {
        let line = match self.app.typed.as_str() {
            "" => Element::heading(placeholder, Tone::Muted),
            typed => Element::heading(format!("{typed}_"), Tone::Bright),
        };
        Element::Card { height: Some(15), is_brief: false, tone: Some(Tone::Accent), elements: vec![line] }
    }

    /// More lines than any box has room for, up to the one that is `skipped` from the newest.
    fn log(&self, skipped: usize, is_bright: fn(&LogLine) -> bool) -> Element {
        let most = if self.app.is_in_terminal() { 100 } else { 30 };
        let lines = self.app.log.iter().rev().skip(skipped).take(most).rev();
        let worded = lines.map(|line| (self.words().put(&line.phrase), line.tone, is_bright(line)));
        Element::Log(worded.collect())
    }

    fn map(&mut self) -> Element {
        self.app.find_watched_cells();
        let aim = self.app.aiming.clone().zip(self.app.cell_of_interest()).zip(self.app.world.as_mut());
        Element::Map { touched: aim.map(|((item, at), world)| world.cells_touched(&item, at)).unwrap_or_default() }
    }

    pub fn bar(&self, actor: ActorId, pool: &Name, has_icon: bool) -> Option<Element> {
        let (actor, def) = (self.world()?.actor(actor)?, self.content.game().pools.get(pool)?);
        Some(Element::Bar {
            icon: def.icon.as_ref().filter(|_| has_icon).map(Look::of_sprite),
            name: if has_icon { self.words().inline(self.content.game().stat_label(pool)) } else { String::new() },
            value: actor.pool(pool, self.content),
            most: actor.stat(pool, self.content),
            color: def.color.unwrap_or(Color::rgb(0xe84c40)),
        })
    }

    /// The first key that this screen binds to the action, as a button shows it.
    pub fn key_for(&self, action: &UiAction) -> String {
        let mut keys = self.def.into_iter().flat_map(|def| &def.keys);
        keys.find(|(_, bound)| *bound == action)
            .map_or_else(String::new, |(key, _)| format!("[{}]", self.app.key_label(*key)))
    }

    fn text(&mut self, template: &Template) -> String {
        let (mut written, mut values) = (String::new(), Vec::new());
        for part in &template.0 {
            match (part.name(), self.part(part)) {
                (Some(name), value) => {
                    written.extend(["{", &name, "}"]);
                    values.push((name, value));
                }
                (None, literal) => written += &literal,
            }
        }
        self.words()
            .fill(&written, |name| values.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone()))
    }

    fn part(&mut self, part: &Part) -> String {
        let (content, words) = (self.content, self.words());
        let prompt = self.world().and_then(World::prompt).map(|prompt| &content[&prompt.def]);
        match (part, self.app.world.as_mut()) {
            (Part::Literal(text), _) => text.clone(),
            (Part::GameName, _) => words.inline(content.title()),
            (_, None) => String::new(),
            (Part::HeroName, Some(world)) => world.player_name(),
            (Part::LevelName, Some(world)) => words.inline(&content[world.level().id()].name),
            (Part::LevelDescription, Some(world)) => {
                words.inline(content[world.level().id()].description.as_deref().unwrap_or_default())
            }
            (Part::PromptTitle, _) => self.prompt_text(prompt.map(|prompt| &prompt.title), None),
            (Part::PromptText, _) => self.prompt_text(prompt.and_then(|prompt| prompt.text.as_ref()), None),
            (Part::Turn, Some(world)) => world.turn().to_string(),
            (Part::Seed, Some(world)) => world.seed().to_string(),
            (Part::SlainBy, Some(world)) => {
                let killer = world.slain_by().and_then(|id| content.all::<ActorDef>().get(id.as_str()));
                killer.map_or_else(|| "—".into(), |killer| words.inline(&killer.name))
            }
            (Part::Stat(stat), Some(world)) => world.hero().stat(stat, content).to_string(),
            (Part::Pool(pool), Some(world)) => world.hero().pool(pool, content).to_string(),
            (Part::Rule(rule), Some(world)) => world.shown_rule(rule),
            (Part::Text(rule), Some(world)) => {
                world.shown_text(rule).map(|text| words.put(&Phrase::of_text(&text, content))).unwrap_or_default()
            }
        }
    }

    /// A text of the open prompt, filled in from an entry or else from the prompt's data.
    pub fn prompt_text(&self, template: Option<&String>, entry: Option<&BTreeMap<String, Data>>) -> String {
        let words = self.words();
        words.fill(template.map_or("", String::as_str), |name| {
            let world = self.world()?;
            match entry.and_then(|entry| entry.get(name)).or(world.prompt_value(name))? {
                Data::Item(item) => self.content.has(item).then(|| words.inline(&self.content[item].name)),
                Data::Whole(number) => Some(number.to_string()),
                Data::Decimal(bits) => Some(f64::from_bits(*bits).to_string()),
                Data::Text(text) => Some(words.inline(text)),
                Data::Actor(id) => world.actor(*id).map(|actor| words.put(&Phrase::of_actor(actor, self.content))),
                _ => None,
            }
        })
    }
}
