//! Filling in the `{placeholders}` of a screen's and a prompt's texts.

use super::Composer;
use crate::words::Phrase;
use delvers_content::{
    Topic,
    defs::{ActorDef, Part, Template, VariantDef},
};
use delvers_world::{Data, World, affix_of, variant_of};
use std::collections::BTreeMap;

impl Composer<'_> {
    pub fn text(&mut self, template: &Template) -> String {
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
        self.words().fill(self.topic.as_ref(), &written, |name| {
            values.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
        })
    }

    pub fn part(&mut self, part: &Part) -> String {
        let (content, words) = (self.content, self.words());
        let prompt = self.world().and_then(World::prompt).map(|prompt| &content[&prompt.def]);
        match (part, self.world.as_deref_mut()) {
            (Part::Literal(text), _) => text.clone(),
            (Part::GameName, _) => words.inline(content.title()),
            (Part::Date, world) => {
                let date = world.map_or(self.ui.today, |world| world.dated().map(|dated| dated.date));
                date.map(|date| date.to_string()).unwrap_or_default()
            }
            (_, None) => String::new(),
            (Part::VariantName, _) => self.variant_texts(|it| Some(&it.name)).join(", "),
            (Part::VariantDescription, _) => self.variant_texts(|it| it.description.as_ref()).join(" "),
            (Part::HeroName, Some(world)) => world.player_name(),
            (Part::LevelName, Some(world)) => {
                words.definition_text(world.level().id(), &content[world.level().id()].name)
            }
            (Part::LevelDescription, Some(world)) => words.definition_text(
                world.level().id(),
                content[world.level().id()].description.as_deref().unwrap_or_default(),
            ),
            (Part::PromptTitle, _) => self.prompt_text(prompt.map(|prompt| &prompt.title), None),
            (Part::PromptText, _) => self.prompt_text(prompt.and_then(|prompt| prompt.text.as_ref()), None),
            (Part::Turn, Some(world)) => world.turn().to_string(),
            (Part::Seed, Some(world)) => world.seed().to_string(),
            (Part::SlainBy, Some(world)) => {
                let killer = world.slain_by().and_then(|id| content.all::<ActorDef>().get_key_value(id.as_str()));
                killer.map_or_else(|| "—".into(), |(id, killer)| words.definition_text(id, &killer.name))
            }
            (Part::Stat(stat), Some(world)) => world.hero().stat(stat, content).to_string(),
            (Part::Pool(pool), Some(world)) => world.hero().pool(pool, content).to_string(),
            (Part::Rule(rule), Some(world)) => world.shown_rule(rule),
            (Part::Text(rule), Some(world)) => {
                world.shown_text(rule).map(|text| words.render(&Phrase::of_text(&text, content))).unwrap_or_default()
            }
        }
    }

    /// One text of each of the level's variants.
    fn variant_texts(&self, field: fn(&VariantDef) -> Option<&String>) -> Vec<String> {
        let variants = self.world().into_iter().flat_map(|world| world.variants_of(world.level().id()));
        variants.filter_map(|id| Some(self.words().definition_text(id, field(&self.content[id])?))).collect()
    }

    /// Fills in a text of the open prompt, with values from a list entry or else from the prompt's data.
    pub fn prompt_text(&self, template: Option<&String>, entry: Option<&BTreeMap<String, Data>>) -> String {
        let words = self.words();
        let topic = self.world().and_then(World::prompt).map(|prompt| Topic::from(&prompt.def));
        words.fill(topic.as_ref(), template.map_or("", String::as_str), |name| {
            let world = self.world()?;
            if let Some(id) = entry.and_then(|entry| affix_of(entry, self.content)) {
                let description = self.content[id].description.as_deref().unwrap_or_default();
                match name {
                    "affix" => return Some(words.definition_text(id, &self.content[id].title())),
                    "description" => return Some(words.definition_text(id, description)),
                    _ => {}
                }
            }
            if let Some(id) = entry.and_then(|entry| variant_of(entry, self.content)) {
                let description = self.content[id].description.as_deref().unwrap_or_default();
                match name {
                    "variant" => return Some(words.definition_text(id, &self.content[id].name)),
                    "description" => return Some(words.definition_text(id, description)),
                    _ => {}
                }
            }
            match entry.and_then(|entry| entry.get(name)).or(world.prompt_value(name))? {
                Data::Item(item) if self.content.has(&item.def) => Some(self.item_name(item, world)),
                Data::Item(item) => Some(words.engine_text("missing_item", &[("id", &item.def)])),
                Data::Whole(number) => Some(number.to_string()),
                Data::Decimal(bits) => Some(f64::from_bits(*bits).to_string()),
                Data::Text(text) => Some(words.inline(text)),
                Data::Actor(id) => world.actor(*id).map(|actor| words.render(&Phrase::of_actor(actor, self.content))),
                _ => None,
            }
        })
    }
}
