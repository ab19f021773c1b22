//! How a copy of an item is named, drawn and described. Nothing here gives an unidentified item away.

use super::Composer;
use crate::words::Phrase;
use delvers_content::defs::{Speed, Tone};
use delvers_paint::scene::{Element, Look, Subject};
use delvers_world::{Item, World};

/// An item has the look that the run dealt it until it is identified, and afterwards too if it has none of its own.
pub(super) fn item_look(item: &Item, world: &World) -> Look {
    let (def, label) = (&world.content()[item], world.label_of(item));
    let shows_own = label.is_identified && (def.sprite.is_some() || def.glyph.is_some());
    label.look_def(world.content()).filter(|_| !shows_own).map_or_else(|| Look::of_item(def), Look::of_disguise)
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Brief,
    Full,
}

impl Composer<'_> {
    pub fn item_name(&self, item: &Item, world: &World) -> String {
        self.words().render(&Phrase::of_item(&world.label_of(item), self.content))
    }

    /// Returns the copy that a control stands for.
    pub fn item_of(&self, subject: &Subject) -> Option<Item> {
        let world = self.world()?;
        match subject {
            Subject::Item(key) => {
                Some(world.hero().stack_named(key).map_or_else(|| key.def.clone().into(), |it| it.item.clone()))
            }
            Subject::Offer(name) => world.options(world.prompt()?).find(|offer| offer.name == *name)?.item().cloned(),
            _ => None,
        }
    }

    /// Returns a copy's name, its stats compared with those of the item that it would replace, and what it does.
    pub fn item_summary(&self, item: &Item) -> Vec<Element> {
        self.item_lines(item, Detail::Brief)
    }

    fn item_lines(&self, item: &Item, detail: Detail) -> Vec<Element> {
        let (content, def, words) = (self.content, &self.content[item], self.words());
        let Some(world) = self.world() else { return Vec::new() };
        let mut elements = vec![Element::centred(self.item_name(item, world), Tone::Bright)];
        if let Some(disguise) = def.unidentified.as_ref().filter(|_| !world.is_identified(&item.def)) {
            let text = content[disguise].description.as_ref().map(|text| words.definition_text(disguise, text));
            elements
                .push(Element::line(text.unwrap_or_else(|| words.engine_text("not_identified", &[])), Tone::Normal));
            return elements;
        }
        let affixes = || item.affixes(content).map(|id| (id, &content[id]));
        elements.extend(self.stat_comparison(item, world));
        let speed = Speed::product(affixes().map(|(_, affix)| affix.speed).chain([def.speed]));
        elements.extend((speed != Speed::USUAL).then(|| self.fact("speed", format!("{}%", speed.percent()))));
        elements.extend(self.trait_lines(&def.traits));
        let has_told = elements.len() > 1;
        let charges = item.charges(content).zip(def.charges);
        elements.splice(1..1, charges.map(|(left, most)| self.fact("charges", format!("{left}/{}", most.get()))));
        for (id, affix) in affixes() {
            let line =
                |text: &Option<String>, tone| Some(Element::line(words.definition_text(id, text.as_ref()?), tone));
            elements.extend(line(&affix.label, Tone::Good));
            if affix.label.is_none() || detail == Detail::Full {
                elements.extend(line(&affix.description, Tone::Accent));
                elements.extend(self.trait_lines(&affix.traits));
            }
        }
        for id in def.abilities.iter().chain(affixes().flat_map(|(_, affix)| &affix.abilities)) {
            let name = words.definition_text(id, &content[id].name);
            elements.push(Element::line(words.engine_text("grants", &[("ability", &name)]), Tone::Accent));
        }
        // The description is shown only if no stat or trait says what the item does.
        let description = def.description.as_ref().filter(|_| !has_told);
        elements.extend(description.map(|text| Element::line(words.definition_text(&item.def, text), Tone::Normal)));
        elements
    }

    fn stat_comparison(&self, item: &Item, world: &World) -> Vec<Element> {
        let content = self.content;
        let mut worn = world.hero().equipment().map(|(_, stack)| &stack.item);
        let is_rival = |other: &&Item| *other != item && content[*other].slot == content[item].slot;
        let replaced = worn.find(is_rival).filter(|other| world.is_identified(&other.def));
        let lines = content.game().stat_names().filter_map(|stat| {
            let (own, other) = (item.stat(stat, content), replaced.map(|replaced| replaced.stat(stat, content)));
            let (value, tone) = match other {
                None | Some(0) if own == 0 => return None,
                Some(other) if other != own => {
                    (format!("{other:+} → {own:+}"), if own > other { Tone::Good } else { Tone::Bad })
                }
                _ => (format!("{own:+}"), Tone::Bright),
            };
            let icon = content.game().stats.get(stat).and_then(|stat| stat.icon.as_ref()).map(Look::of_sprite);
            let label = self.words().inline(content.game().stat_label(stat));
            Some(Element::Value { icon, label, value, tone, is_boxed: false })
        });
        lines.collect()
    }

    fn item_in_full(&self, item: &Item, world: &World) -> Vec<Element> {
        let mut elements = vec![Element::picture(item_look(item, world), false)];
        elements.extend(self.item_lines(item, Detail::Full));
        let is_described = matches!(elements.last(), Some(Element::Text { tone: Tone::Normal, .. }));
        let description = self.content[item].description.as_ref().filter(|_| !is_described);
        elements.extend(description.map(|it| Element::line(self.words().definition_text(&item.def, it), Tone::Muted)));
        elements
    }

    pub fn item_details(&mut self) -> Element {
        let (words, is_dropping) = (self.words(), self.ui.activity.is_dropping());
        let item = self.subject.as_ref().and_then(|subject| self.item_of(subject));
        let mut elements = match (item.zip(self.world()), self.subject.clone()) {
            (Some((item, world)), _) => self.item_in_full(&item, world),
            _ if is_dropping => Vec::new(),
            (_, Some(Subject::Ability(id))) => self.ability_summary(&id),
            _ => Element::placeholder(words.engine_text("details_nothing", &[])),
        };
        if is_dropping {
            elements.insert(0, Element::centred(words.engine_text("pick_to_drop", &[]), Tone::Warning));
        }
        Element::Card { height: None, is_brief: false, tone: is_dropping.then_some(Tone::Warning), elements }
    }
}
