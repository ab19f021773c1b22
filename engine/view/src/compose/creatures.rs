//! The widgets about creatures: one that is examined, a boss's bar, and the kinds that have been met.

use super::{
    Composer,
    map::{actor_look, alertness_sign},
};
use crate::words::Phrase;
use delvers_content::{
    Name, Ref,
    defs::{ActorDef, Speed, Tone, TraitDef, Traits, UiAction},
};
use delvers_paint::scene::{Control, Element, Look, Press, Shape, Subject};
use delvers_world::{Actor, ActorId, Usable};

impl<'a> Composer<'a> {
    /// The traits of what is being aimed, if the player knows them.
    fn aimed_traits(&self) -> Option<&'a Traits> {
        Some(match self.ui.activity.aimed().filter(|it| self.world().is_some_and(|world| world.is_understood(it)))? {
            Usable::Item(key) => &self.content[&key.def].traits,
            Usable::Ability(id) => &self.content[id].traits,
        })
    }

    fn numbers(&self, value_of: impl Fn(&Name) -> i64) -> Element {
        let game = self.content.game();
        let number = |(stat, def): (&Name, &delvers_content::defs::StatDef)| {
            (def.icon.as_ref().map(Look::of_sprite), self.words().inline(game.stat_label(stat)), value_of(stat))
        };
        Element::Numbers(game.stats.iter().map(number).collect())
    }

    fn binds_attack(&self) -> bool {
        let mut play = self.content.game().screens.play.iter().flat_map(|screen| self.content[screen].actions());
        play.any(|action| *action == UiAction::Attack)
    }

    /// Returns the elements that describe a creature, most important first, since a brief card leaves out the end.
    pub fn creature(&mut self, id: ActorId) -> Option<Vec<Element>> {
        let (content, words, actor) = (self.content, self.words(), self.world()?.actor(id)?.clone());
        let (def, name) = (&content[&actor.def], Phrase::of_actor(&actor, content));
        let (is_hostile, takes_sides) = self.world().map(|it| (it.is_hostile(&actor), it.takes_sides(&actor)))?;
        if !takes_sides {
            return Some(self.titled(&actor.def, &name, def.description.as_ref()));
        }
        let aimed = self
            .aimed_traits()
            .into_iter()
            .flatten()
            .find_map(|ability| self.forecast_damage(ability, Some(ActorId::HERO), id));
        // The damage of a blow would mislead while something else is aimed.
        let is_unforeseen = aimed.is_none() && self.ui.activity.aimed().is_some();
        let world = self.world.as_deref_mut()?;
        let (dealt, taken) =
            (aimed.unwrap_or_else(|| world.forecast(ActorId::HERO, id)), world.forecast(id, ActorId::HERO));
        let forecasts = [("you_deal", dealt, Tone::Good), ("it_deals", taken, Tone::Bad)];
        let forecasts =
            forecasts.map(|(key, amount, tone)| Element::line(words.engine_text(key, &[("amount", &amount)]), tone));
        let beside = if is_hostile {
            forecasts.into_iter().skip(usize::from(is_unforeseen)).collect()
        } else {
            vec![self.allegiance(&actor)?]
        };
        let look = actor_look(&actor, content);
        // A large figure would crowd the numbers out.
        let is_small = look.sprite.as_ref().and_then(|sprite| content.picture(sprite)).is_none_or(|it| it.size.w <= 16);
        // A game may have no direct attacks, and then the damage forecasts are left out.
        let has_attacks =
            !is_hostile || dealt != 0 || taken != 0 || content.game().screens.play.is_none() || self.binds_attack();
        let picture = (is_small && !self.ui.medium.is_terminal()).then_some(Element::picture(look, false));
        let mut elements = vec![
            Element::centred(words.render(&name), Tone::Bright),
            self.bar(id, content.game().vital_pool(), false)?,
            Element::Row(picture.into_iter().chain(has_attacks.then_some(Element::Column(beside))).collect()),
            self.numbers(|stat| actor.stat(stat, content)),
        ];
        let alertness =
            actor.alertness(content).filter(|_| actor.awake && is_hostile).map(|it| words.engine_text(it.name(), &[]));
        let tone = alertness_sign(&actor, content).map_or(Tone::Good, |(_, tone)| tone);
        elements.splice(1..1, alertness.map(|text| Element::centred(text, tone)));
        elements.extend(self.pace(&actor));
        let faction = content.faction_of(actor.side(content)).and_then(|id| Some((id, content[id].name.as_ref()?)));
        elements.extend(faction.map(|(id, name)| Element::line(words.definition_text(id, name), Tone::Muted)));
        for it in &actor.effects {
            elements.push(Element::line(self.effect_name(it), Tone::Warning));
            let def = &self.content[&it.effect];
            let meaning = def.description.as_ref().filter(|_| def.aura.is_some());
            elements.extend(
                meaning.map(|text| Element::line(self.words().definition_text(&it.effect, text), Tone::Warning)),
            );
        }
        let phase = actor.phase_def(content);
        elements.extend(
            phase.and_then(|phase| phase.name.as_ref()).map(|name| Element::line(words.inline(name), Tone::Warning)),
        );
        for ability in phase.into_iter().flat_map(|phase| &phase.traits).chain(&def.traits) {
            let Some(text) = self.trait_text(ability.0, ability.1) else { continue };
            let harm = self
                .forecast_damage(ability, Some(id), ActorId::HERO)
                .filter(|_| is_hostile)
                .map(|it| words.engine_text("ability_deals", &[("amount", &it)]));
            elements
                .push(Element::line(harm.into_iter().fold(text, |text, harm| format!("{text} {harm}")), Tone::Accent));
        }
        let world = self.world()?;
        elements.extend(
            actor.abilities(content).into_iter().map(|it| self.ability_line(it, world.rounds_until_ready(&actor, it))),
        );
        let description =
            def.description.as_ref().map(|text| Element::line(words.definition_text(&actor.def, text), Tone::Muted));
        Some(elements.into_iter().chain(description).collect())
    }

    /// Says how a creature that is not hostile stands to the hero.
    fn allegiance(&self, actor: &Actor) -> Option<Element> {
        let (key, tone) = match self.world()? {
            world if world.is_follower(actor) => ("follows_you", Tone::Good),
            world if world.are_allies(actor.id, ActorId::HERO) => ("fights_for_you", Tone::Good),
            _ => ("leaves_you_be", Tone::Normal),
        };
        Some(Element::line(self.words().engine_text(key, &[]), tone))
    }

    /// Says how often a creature acts before the hero's next turn, unless both have the usual speed.
    fn pace(&self, actor: &Actor) -> Option<Element> {
        let world = self.world()?;
        let is_unusual = [actor, world.hero()].iter().any(|it| it.speed(self.content) != Speed::USUAL);
        let count = Some(world.forecast_actions(actor)).filter(|_| is_unusual && actor.awake)?;
        let tone = [Tone::Good, Tone::Normal].get(count as usize).copied().unwrap_or(Tone::Bad);
        Some(Element::line(self.words().engine_text("actions_next", &[("count", &count)]), tone))
    }

    pub fn boss_bars(&self, mark: &Ref<TraitDef>) -> Option<Element> {
        const MOST: usize = 2;
        let (content, words) = (self.content, self.words());
        let bosses = self.world()?.level().actors().filter(|it| it.awake && content[&it.def].traits.contains_key(mark));
        let mut elements = Vec::new();
        for boss in bosses.take(MOST) {
            let name = Phrase::of_actor(boss, content);
            let title = match boss.phase_def(content).and_then(|phase| phase.name.as_ref()) {
                Some(phase) => Phrase::engine("phase_of").with("who", name).with("phase", Phrase::inline(phase)),
                None => name,
            };
            elements.extend([
                Element::centred(words.render(&title), Tone::Bright),
                self.bar(boss.id, content.game().vital_pool(), false)?,
            ]);
        }
        (!elements.is_empty()).then_some(Element::Column(elements))
    }

    /// Lists the kinds of creature that `rule` counts, weakest first, which is roughly the order in which they are met.
    pub fn creatures(&mut self, rule: &str) -> Option<Element> {
        let (content, words) = (self.content, self.words());
        let counts = self.world.as_deref_mut()?.shown_counts(rule);
        let mut met: Vec<_> = counts
            .iter()
            .filter_map(|(id, count)| Some((content.all::<ActorDef>().get_key_value(content.renamed(id))?, *count)))
            .collect();
        met.sort_by_cached_key(|((_, def), _)| def.stats.iter().map(|(_, value)| value).sum::<i64>());
        let none = met.is_empty().then(|| Element::centred(words.engine_text("no_creatures", &[]), Tone::Muted));
        let controls = met.into_iter().map(|((id, def), count)| Control {
            subject: Some(Subject::Creature(id.clone(), count)),
            ..Control::new(Shape::Entry, Some(Look::of_kind(def)), words.definition_text(id, &def.name), Press::Select)
        });
        Some(Element::Column(
            none.into_iter().chain([Element::List(controls.collect(), 1), Element::Space(None)]).collect(),
        ))
    }

    pub fn creature_details(&self) -> Element {
        let Some(Subject::Creature(id, count)) = &self.subject else { return Element::details(Vec::new()) };
        let (def, words, game) = (&self.content[id], self.words(), self.content.game());
        let pools = game.pools.iter().filter(|(pool, _)| def.stats.get(pool) > 0);
        let pools = pools.map(|(pool, it)| {
            (it.icon.as_ref().map(Look::of_sprite), words.inline(game.stat_label(pool)), def.stats.get(pool))
        });
        let facts = vec![
            Element::line(words.definition_text(id, &def.name), Tone::Bright),
            Element::line(words.engine_text("slain_count", &[("count", count)]), Tone::Muted),
        ];
        let mut elements = vec![
            Element::Row(vec![Element::picture(Look::of_kind(def), true), Element::Column(facts)]),
            Element::Row(vec![Element::Numbers(pools.collect()), self.numbers(|stat| def.stats.get(stat))]),
        ];
        elements
            .extend(def.description.as_ref().map(|text| Element::line(words.definition_text(id, text), Tone::Normal)));
        elements.extend((def.speed != Speed::USUAL).then(|| self.fact("speed", format!("{}%", def.speed.percent()))));
        elements.extend(self.trait_lines(&def.traits));
        elements.extend(def.abilities.iter().map(|id| self.ability_line(id, 0)));
        for phase in def.phases.values() {
            elements.extend(phase.name.as_ref().map(|name| Element::line(words.inline(name), Tone::Warning)));
            elements.extend(self.trait_lines(&phase.traits));
            elements.extend(phase.abilities.iter().map(|id| self.ability_line(id, 0)));
        }
        Element::details(elements)
    }
}
