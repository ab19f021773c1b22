//! The list of the hero's abilities, and what the examine card says of one.

use super::Composer;
use delvers_content::{
    Name, Ref,
    defs::{AbilityDef, Target, Tone, UiAction, Within},
};
use delvers_paint::scene::{Control, Element, Look, Press, Shape, Subject};
use delvers_world::{ActorId, Command, Refusal};

impl Composer<'_> {
    pub fn abilities(&mut self, is_compact: bool) -> Option<Element> {
        let ids: Vec<_> = self.world()?.hero().abilities(self.content).into_iter().cloned().collect();
        let controls = ids.into_iter().zip(1..).filter_map(|(id, number)| self.ability_control(id, number, is_compact));
        let controls: Vec<Element> = controls.map(Element::Control).collect();
        (!controls.is_empty()).then_some(Element::Column(controls))
    }

    fn ability_control(&mut self, id: Ref<AbilityDef>, number: i32, is_compact: bool) -> Option<Control> {
        let (def, action) = (&self.content[&id], UiAction::Invoke(id.clone()));
        let world = self.world.as_deref_mut()?;
        let refusal = world.check(&Command::Invoke(id.clone(), None)).err();
        let wait = world.rounds_until_ready(world.hero(), &id);
        let own_key = Some(self.key_for(&action)).filter(|key| !key.is_empty());
        let (shape, name) =
            (if is_compact { Shape::Chip } else { Shape::Entry }, self.words().definition_text(&id, &def.name));
        Some(Control {
            detail: if wait > 0 { wait.to_string() } else { String::new() },
            hint: own_key.unwrap_or_else(|| self.key_for(&UiAction::UseAbility(Within::nearest(number)))),
            is_dim: wait > 0 || matches!(refusal, Some(Refusal::CannotPay { .. })),
            subject: Some(Subject::Ability(id)),
            ..Control::new(shape, Some(Look::of_ability(def)), name, Press::Action(action))
        })
    }

    /// Returns the name of one of the hero's abilities, what it costs, and what it does.
    pub fn ability_summary(&mut self, id: &Ref<AbilityDef>) -> Vec<Element> {
        let (def, game, words) = (&self.content[id], self.content.game(), self.words());
        let Some(world) = self.world.as_deref_mut() else { return Vec::new() };
        let (costs, wait) = (world.forecast_cost(ActorId::HERO, id), world.rounds_until_ready(world.hero(), id));
        let mut elements = vec![Element::centred(words.definition_text(id, &def.name), Tone::Bright)];
        let cost_line =
            |(pool, cost): (Name, i64)| self.fact("cost", format!("{cost} {}", words.inline(game.stat_label(&pool))));
        elements.extend(costs.into_iter().map(cost_line));
        let range = if def.target == Target::None { 0 } else { def.range.get() as u64 };
        let timing = if wait > 0 { ("ready_in", wait) } else { ("cooldown", def.cooldown.get() as u64) };
        let facts = [("range", range), timing].into_iter().filter(|&(_, value)| value > 0);
        elements.extend(facts.map(|(key, value)| self.fact(key, value.to_string())));
        elements.extend(self.trait_lines(&def.traits));
        elements.extend(def.description.as_ref().map(|it| Element::line(words.definition_text(id, it), Tone::Normal)));
        elements
    }

    /// Returns one line about a creature's ability: its name, the rounds until it is ready, and its description.
    pub fn ability_line(&self, id: &Ref<AbilityDef>, wait: u64) -> Element {
        let (def, words) = (&self.content[id], self.words());
        let mut text = words.definition_text(id, &def.name);
        text.extend((wait > 0).then(|| format!(" ({wait})")));
        text.extend(def.description.as_ref().map(|it| format!(": {}", words.definition_text(id, it))));
        Element::line(text, Tone::Accent)
    }
}
