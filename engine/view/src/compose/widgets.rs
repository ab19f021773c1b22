//! From each kind of widget to the element that shows it.

use super::Composer;
use crate::{
    Button,
    ui::{Device, LogLine},
};
use delvers_content::{
    Name,
    defs::{Align, Key, Tone, UiAction, Widget, Widgets},
};
use delvers_grid::Size;
use delvers_paint::{
    DANGER,
    scene::{Control, Element, Look, Mark, Press, Shape, Subject},
};
use delvers_world::ActorId;

impl Composer<'_> {
    pub fn elements(&mut self, widgets: &Widgets) -> Vec<Element> {
        widgets.values().filter_map(|widget| self.element(widget)).collect()
    }

    /// Builds a widget's element. Returns `None` if it has nothing to show, as for a hero's stat on the main menu.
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
                percent: self.world.as_deref_mut()?.shown_meter(rule)?,
                icon: icon.as_ref().map(Look::of_sprite),
                label: self.text(label),
                color: *color,
            },
            Widget::Hint => Element::Column(
                self.ui
                    .hint
                    .as_ref()?
                    .phrases
                    .iter()
                    .map(|hint| Element::centred(words.render(hint), Tone::Bright))
                    .collect(),
            ),
            Widget::When { rule, widgets } => {
                let elements = self.world.as_deref_mut()?.shown_flag(rule).then(|| self.elements(widgets))?;
                Some(elements).filter(|it| !it.is_empty()).map(Element::Column)?
            }
            Widget::Picture { text: Some(text), .. } if self.ui.medium.is_terminal() => Element::Text {
                text: self.text(text),
                tone: Tone::Accent,
                align: Align::Center,
                bold: true,
                one_line: false,
            },
            Widget::Picture { sprite, framed, scale, .. } => {
                Element::Picture { look: Look::of_sprite(sprite), framed: *framed, scale: scale.get() }
            }
            Widget::Button { action: UiAction::Continue, .. } if self.ui.resumable.is_none() => return None,
            Widget::Button { action: UiAction::Quit, .. } if self.ui.is_in_browser => return None,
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
            Widget::Abilities { compact } => self.abilities(*compact)?,
            Widget::ItemDetails => self.item_details(),
            Widget::Effects => self.effects()?,
            Widget::Map { alarm } => self.map(alarm.as_ref()),
            Widget::Minimap { height } => {
                let size = Size { h: height.get(), ..self.panel_size };
                Element::Minimap { map: self.minimap(size), height: size.h }
            }
            Widget::Examine { height } => self.examine(height.get())?,
            Widget::Log => self.log(0, |line| line.is_fresh),
            Widget::History => {
                let (all, scrolled) = (self.ui.log.len(), self.ui.scrolled);
                let position =
                    words.engine_text("log_position", &[("last", &all.saturating_sub(scrolled)), ("all", &all)]);
                Element::Column(vec![self.log(scrolled, |_| true), Element::centred(position, Tone::Muted)])
            }
            Widget::LevelMap => {
                let marks = [Mark::Hero, Mark::Enemy, Mark::Find, Mark::Exit, Mark::Unknown];
                let names = ["map_hero", "map_enemy", "map_find", "map_exit", "map_unknown"]
                    .map(|key| words.engine_text(key, &[]));
                Element::LevelMap { map: self.minimap(self.panel_size), legend: marks.into_iter().zip(names).collect() }
            }
            Widget::BossBar { with } => self.boss_bars(with)?,
            Widget::Creatures { rule } => self.creatures(rule)?,
            Widget::CreatureDetails => self.creature_details(),
            Widget::Settings => self.settings(),
            Widget::Keys { columns } => {
                self.keys(columns.get().min(if self.is_squeezed { 2 } else { i32::MAX }) as usize)
            }
            Widget::Options { lines } => self.options(lines.get() + i32::from(self.is_squeezed)),
            // Until something is typed, the entry shows the default name.
            Widget::NameEntry => self.text_entry(self.ui.name_for_new_profile(Some(content))),
            Widget::TextEntry { .. } | Widget::SeedEntry => self.text_entry("_".into()),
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
            Widget::Crawl { text, height } => {
                Element::Crawl { text: self.text(text), height: height.get(), offset: self.ui.crawl_offset }
            }
            Widget::ProfileDetails => self.profile_details(),
            Widget::PastRuns => self.past_runs(),
            Widget::PastRunDetails => self.past_run_details(),
            Widget::Deeds { brief: false } => self.deeds()?,
            Widget::Deeds { brief: true } => self.deeds_of_run()?,
            Widget::Copy { label, text } => {
                Element::Control(Control::new(Shape::Button, None, self.text(label), Press::Copy(self.text(text))))
            }
            Widget::Mods => self.mods(),
            Widget::ModDetails => self.mod_details(),
            Widget::Row { widgets } => self.row(widgets),
            Widget::Column { widgets } => Element::Column(self.elements(widgets)),
            Widget::Divider => Element::Divider,
            Widget::Space { width: Some(width), .. } => Element::Indent(width.get()),
            Widget::Space { height, .. } => Element::Space(height.map(|height| height.get())),
        })
    }

    /// Where a list and its details do not fit side by side, the details go under the list.
    fn row(&mut self, widgets: &Widgets) -> Element {
        const DETAILS_HEIGHT: i32 = 160;
        let mut elements = self.elements(widgets);
        if !self.is_squeezed || !elements.iter().any(|it| matches!(it, Element::Card { height: None, .. })) {
            return Element::Row(elements);
        }
        for element in &mut elements {
            if let Element::Card { height: height @ None, .. } = element {
                *height = Some(DETAILS_HEIGHT);
            }
        }
        Element::Column(elements.into_iter().chain([Element::Space(None)]).collect())
    }

    /// Without a keyboard, the entry is a button that opens the one on the screen.
    fn text_entry(&self, placeholder: String) -> Element {
        let label = match self.ui.typed.as_str() {
            _ if self.ui.device == Device::Keyboard => return self.typed_text(placeholder),
            "" => format!("{}_", placeholder.trim_end_matches('_')),
            typed => format!("{typed}_"),
        };
        Element::Control(Control::new(Shape::Button, None, label, Press::ShowKeyboard(0)))
    }

    pub(super) fn typed_text(&self, placeholder: String) -> Element {
        let line = match self.ui.typed.as_str() {
            "" => Element::centred(placeholder, Tone::Muted),
            typed => Element::centred(format!("{typed}_"), Tone::Bright),
        };
        Element::Card { height: Some(15), is_brief: false, tone: Some(Tone::Accent), elements: vec![line] }
    }

    /// Builds the log from its latest lines, leaving out the `skipped` newest. Takes more lines than any box can show.
    fn log(&self, skipped: usize, is_bright: fn(&LogLine) -> bool) -> Element {
        let most = if self.ui.medium.is_terminal() { 100 } else { 30 };
        let lines = self.ui.log.iter().rev().skip(skipped).take(most).rev();
        let words = |line: &LogLine| match (self.words().render(&line.phrase), line.count) {
            (text, 1) => text,
            (text, count) => self.words().engine_text("log_repeated", &[("line", &text), ("count", &count)]),
        };
        let worded = lines.map(|line| (words(line), line.tone, is_bright(line)));
        Element::Log(worded.collect())
    }

    pub fn bar(&self, actor: ActorId, pool: &Name, has_icon: bool) -> Option<Element> {
        let (actor, def) = (self.world()?.actor(actor)?, self.content.game().pools.get(pool)?);
        Some(Element::Bar {
            icon: def.icon.as_ref().filter(|_| has_icon).map(Look::of_sprite),
            name: if has_icon { self.words().inline(self.content.game().stat_label(pool)) } else { String::new() },
            value: actor.pool(pool, self.content),
            most: actor.stat(pool, self.content),
            color: def.color.unwrap_or(DANGER),
        })
    }

    /// Returns the label, in brackets, of the first key or button for the action on this screen. Empty if there is none.
    pub fn key_for(&self, action: &UiAction) -> String {
        let mut keys = self.def.into_iter().flat_map(|def| &def.keys).filter(|(_, bound)| *bound == action);
        let label = match self.ui.device {
            Device::Keyboard => keys.next().map(|(key, _)| self.key_label(*key)),
            Device::Gamepad if self.is_in_play => Button::for_action_in_play(action, self.def)
                .or_else(|| keys.any(|(key, _)| *key == Key::Escape).then_some(Button::Start))
                .map(|button| button.label().into()),
            Device::Gamepad => (*action == UiAction::Close).then(|| Button::B.label().into()),
            Device::Touch => None,
        };
        label.map_or_else(String::new, |label| format!("[{label}]"))
    }
}
