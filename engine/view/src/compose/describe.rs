//! The widgets that explain things: what is being examined, an item's details, the hero's effects.

use super::Composer;
use crate::words::Phrase;
use delvers_content::{
    Ref, Topic,
    defs::{ActorDef, ItemDef, Kind, Param, Params, Tone, TraitDef, Traits},
};
use delvers_grid::Pos;
use delvers_paint::scene::{Element, Look, Subject};
use delvers_world::{ActorId, Area};

type Card = (Option<Tone>, Vec<Element>);

impl Composer<'_> {
    /// Returns a trait's description, with its parameters filled in.
    pub fn ability(&self, id: &Ref<TraitDef>, params: &Params) -> Option<String> {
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

    pub fn abilities(&self, traits: &Traits) -> Vec<Element> {
        traits
            .iter()
            .filter_map(|(id, params)| self.ability(id, params))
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
        let (hero, nearest) = (world.hero().at, world.enemies_in_sight().first().map(|enemy| enemy.at));
        let is_marked =
            world.level().areas().iter().any(|area| area.covers(hero) && self.content[&area.effect].warning);
        let pointed = match self.ui.hovered_subject(world) {
            Some(Subject::Item(item)) => Some((None, self.item_summary(&item))),
            Some(Subject::Label(label)) => Some((None, Element::placeholder(label))),
            _ => self.ui.cell_of_interest(world).filter(|&cell| cell != hero).and_then(|cell| self.examine_cell(cell)),
        };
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
            return Some((actor.is_hostile(content).then_some(Tone::Bad), self.creature(actor.id)?));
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

    /// Returns an item's name, its stats compared with those of the item that it would replace, and its abilities.
    fn item_summary(&self, item: &Ref<ItemDef>) -> Vec<Element> {
        let (content, def, words) = (self.content, &self.content[item], self.words());
        let worn = self.world().into_iter().flat_map(|world| world.hero().equipment()).map(|(_, stack)| &stack.item);
        let replaced =
            worn.filter(|&other| other != item).map(|other| &content[other]).find(|other| other.slot == def.slot);
        let mut elements = vec![Element::centred(words.definition_text(item, &def.name), Tone::Bright)];
        for stat in content.game().stat_names() {
            let (own, other) = (def.stats.get(stat), replaced.map(|replaced| replaced.stats.get(stat)));
            let (value, tone) = match other {
                None | Some(0) if own == 0 => continue,
                Some(other) if other != own => {
                    (format!("{other:+} → {own:+}"), if own > other { Tone::Good } else { Tone::Bad })
                }
                _ => (format!("{own:+}"), Tone::Bright),
            };
            let icon = content.game().stats.get(stat).and_then(|stat| stat.icon.as_ref()).map(Look::of_sprite);
            elements.push(Element::Value {
                icon,
                label: words.inline(content.game().stat_label(stat)),
                value,
                tone,
                is_boxed: false,
            });
        }
        elements.extend(self.abilities(&def.traits));
        // The description is shown only if there are no stats or abilities to say what the item does.
        let description = def.description.as_ref().filter(|_| elements.len() == 1);
        elements.extend(description.map(|text| Element::line(words.definition_text(item, text), Tone::Normal)));
        elements
    }

    pub fn item_details(&self) -> Element {
        let words = self.words();
        let mut elements = match &self.subject {
            Some(Subject::Item(item)) => {
                let (def, summary) = (&self.content[item], self.item_summary(item));
                let picture = Element::picture(Look::of_item(def), false);
                let is_described = matches!(summary.last(), Some(Element::Text { tone: Tone::Normal, .. }));
                let description = def.description.as_ref().filter(|_| !is_described);
                [picture]
                    .into_iter()
                    .chain(summary)
                    .chain(description.map(|it| Element::line(words.definition_text(item, it), Tone::Muted)))
                    .collect()
            }
            _ if self.ui.activity.is_dropping() => Vec::new(),
            _ => Element::placeholder(words.engine_text("details_nothing", &[])),
        };
        if self.ui.activity.is_dropping() {
            elements.insert(0, Element::centred(words.engine_text("pick_to_drop", &[]), Tone::Warning));
        }
        Element::Card {
            height: None,
            is_brief: false,
            tone: self.ui.activity.is_dropping().then_some(Tone::Warning),
            elements,
        }
    }

    pub fn effects(&self) -> Option<Element> {
        let effects = self.world()?.hero().effects.iter().map(|it| {
            let def = &self.content[&it.effect];
            let icon = def.sprite.as_ref().map(Look::of_sprite);
            let value = if def.sustained { String::new() } else { it.rounds_left.to_string() };
            Element::Value {
                icon,
                label: self.words().definition_text(&it.effect, &def.name),
                value,
                tone: Tone::Warning,
                is_boxed: false,
            }
        });
        Some(effects.collect::<Vec<_>>()).filter(|effects| !effects.is_empty()).map(Element::Column)
    }
}
