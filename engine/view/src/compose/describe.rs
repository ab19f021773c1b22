//! The widgets that explain things: what is being examined, the hero's effects.

use super::Composer;
use crate::words::Phrase;
use delvers_content::{
    Ref, Topic,
    defs::{ActorDef, Kind, Param, Params, Tone, TraitDef, Traits},
};
use delvers_grid::Pos;
use delvers_paint::scene::{Element, Look, Subject};
use delvers_world::{ActiveEffect, ActorId, Area, Usable};

type Card = (Option<Tone>, Vec<Element>);

impl Composer<'_> {
    /// Returns a trait's description, with its parameters filled in.
    pub fn trait_text(&self, id: &Ref<TraitDef>, params: &Params) -> Option<String> {
        let (def, words) = (&self.content[id], self.words());
        Some(words.fill(Some(&id.into()), def.description.as_ref()?, |name| {
            match (params.get(name)?, def.ids.get(name)) {
                (Param::Text(id), Some(Kind::Actors)) => self
                    .content
                    .all::<ActorDef>()
                    .get_key_value(&**id)
                    .map(|(id, it)| words.definition_text(id, &it.name)),
                // A pool or a stat is shown by its label.
                (Param::Text(text), _) => Some(words.inline(self.content.game().stat_label(text))),
                (Param::Whole(number), _) => Some(number.to_string()),
                (Param::Decimal(number), _) => Some(number.to_string()),
                _ => None,
            }
        }))
    }

    pub fn trait_lines(&self, traits: &Traits) -> Vec<Element> {
        traits
            .iter()
            .filter_map(|(id, params)| self.trait_text(id, params))
            .map(|it| Element::line(it, Tone::Accent))
            .collect()
    }

    /// Returns the exact damage that a trait would do now, or `None` if the trait defines no forecast.
    pub fn forecast_damage(
        &mut self,
        (id, params): (&Ref<TraitDef>, &Params),
        from: Option<ActorId>,
        to: ActorId,
    ) -> Option<i64> {
        let forecast = self.content[id].forecast.as_ref()?;
        let &Param::Whole(power) = params.get(&forecast.power)? else { return None };
        Some(self.world.as_deref_mut()?.forecast_damage(from, to, forecast.kind.as_deref(), power))
    }

    pub fn titled(&self, definition: impl Into<Topic>, name: &Phrase, text: Option<&String>) -> Vec<Element> {
        let text = text.map(|text| Element::line(self.words().definition_text(definition, text), Tone::Normal));
        [Element::centred(self.words().render(name), Tone::Bright)].into_iter().chain(text).collect()
    }

    /// Builds the examine card: in full for what the player points at, even if the log shrinks; brief for what is near.
    pub fn examine(&mut self, height: i32) -> Option<Element> {
        let world = self.world()?;
        let (hero, nearest) = (world.hero().at, world.enemy_cells().first().copied());
        let is_marked =
            world.level().areas().iter().any(|area| area.covers(hero) && self.content[&area.effect].warning);
        let pointed = match self.ui.hovered_subject(world) {
            Some(subject @ Subject::Item(_)) => self.item_of(&subject).map(|item| (None, self.item_summary(&item))),
            Some(Subject::Ability(id)) => Some((None, self.ability_summary(&id))),
            Some(Subject::Label(label)) => Some((None, Element::placeholder(label))),
            _ => self.ui.cell_of_interest(world).filter(|&cell| cell != hero).and_then(|cell| self.examine_cell(cell)),
        };
        let aimed_ability =
            self.ui.activity.aimed().and_then(|it| if let Usable::Ability(id) = it { Some(id) } else { None });
        let pointed = pointed.or_else(|| Some((None, self.ability_summary(aimed_ability?))));
        let is_brief = pointed.is_none();
        let near = || {
            [is_marked.then_some(hero), nearest, Some(hero)]
                .into_iter()
                .flatten()
                .find_map(|cell| self.examine_cell(cell))
        };
        let found = pointed.or_else(near);
        let forecast = self.ground_forecast();
        let nothing = || {
            if forecast.is_empty() {
                Element::placeholder(self.words().engine_text("examine_nothing", &[]))
            } else {
                Vec::new()
            }
        };
        let (tone, mut elements) = found.unwrap_or_else(|| (None, nothing()));
        let after_title = elements.len().min(1);
        elements.splice(after_title..after_title, forecast);
        Some(Element::Card { height: Some(height), is_brief, tone, elements })
    }

    fn examine_cell(&mut self, cell: Pos) -> Option<Card> {
        let (world, content) = (self.world()?, self.content);
        let level = world.level();
        if let Some(actor) = world.actor_at(cell).filter(|actor| world.is_revealed(cell) && actor.id != ActorId::HERO) {
            return Some((world.is_hostile(actor).then_some(Tone::Bad), self.creature(actor.id)?));
        }
        let areas = level.areas().iter().filter(|area| world.is_visible(cell) && area.covers(cell));
        if let Some(area) = areas.max_by_key(|area| content[&area.effect].warning).cloned() {
            return Some((Some(Tone::Warning), self.area(&area)));
        }
        let item = level.items_at(cell).last().map(|stack| self.item_summary(&stack.item));
        let prop = || {
            level
                .prop_at(cell)
                .map(|it| self.titled(&it.def, &Phrase::of_prop(it, content), content[&it.def].description.as_ref()))
        };
        let thing = item.or_else(prop).filter(|_| level.is_seen(cell)).map(|elements| (None, elements));
        match self.ground(cell) {
            Some(harmful @ (Some(_), _)) => Some(harmful),
            ground => thing.or(ground),
        }
    }

    fn area(&mut self, area: &Area) -> Vec<Element> {
        let (def, words) = (&self.content[&area.effect], self.words());
        let harm = def.traits.iter().find_map(|ability| self.forecast_damage(ability, area.source, ActorId::HERO));
        let harm = harm.map(|amount| Element::line(words.engine_text("mark_deals", &[("amount", &amount)]), Tone::Bad));
        let key = if area.rounds_left == 1 { "lands_now" } else { "lands_later" };
        let timing =
            def.warning.then(|| Element::line(words.engine_text(key, &[("rounds", &area.rounds_left)]), Tone::Warning));
        let mut elements =
            self.titled(&area.effect, &Phrase::of_definition(&area.effect, &def.name), def.description.as_ref());
        elements.splice(1..1, harm.into_iter().chain(timing));
        elements
    }

    pub fn effect_name(&self, active: &ActiveEffect) -> String {
        let name = self.words().definition_text(&active.effect, &self.content[&active.effect].name);
        match active.strength {
            1 => name,
            strength => self.words().engine_text("effect_strength", &[("effect", &name), ("strength", &strength)]),
        }
    }

    /// Returns a line with one of the engine's labels and a value.
    pub fn fact(&self, key: &str, value: String) -> Element {
        Element::Value {
            icon: None,
            label: self.words().engine_text(key, &[]),
            value,
            tone: Tone::Bright,
            is_boxed: false,
        }
    }

    pub fn effects(&self) -> Option<Element> {
        let effects = self.world()?.hero().effects.iter().map(|it| {
            let def = &self.content[&it.effect];
            let icon = def.sprite.as_ref().map(Look::of_sprite);
            let value = if def.sustained { String::new() } else { it.rounds_left.to_string() };
            self.with_icon(icon, |icon| Element::Value {
                icon,
                label: self.effect_name(it),
                value,
                tone: Tone::Warning,
                is_boxed: false,
            })
        });
        Some(effects.collect::<Vec<_>>()).filter(|effects| !effects.is_empty()).map(Element::Column)
    }
}
