//! Beginning a run.

use crate::{
    ActiveEffect, Actor, ActorId, Blueprint, Data, Date, Dated, Item, ProfileMemory, Rules, State, World,
    migrate::with_new_ids,
    script::{Dispatch, Facts, Hook},
    state::Run,
};
use delvers_content::{
    Content, Name, OptionValues, Ref,
    defs::{DeedDef, EffectDef, FieldDef, FixedMap, Goal, ItemDef, Legend, LevelDef, VariantDef},
};
use delvers_grid::{Pos, Random};
use std::{collections::BTreeMap, sync::Arc};

/// How a run begins.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub seed: u64,
    /// The level to start on. `None` means the game's first level.
    pub level: Option<Ref<LevelDef>>,
    /// A map that replaces the level's own.
    pub map: Option<(FixedMap, Legend)>,
    /// Amounts of fields to put on cells before the first turn.
    pub fields: Vec<(Pos, Ref<FieldDef>, u16)>,
    pub hero: ActorSetup,
    /// Changes to actors, applied after all of them have spawned.
    pub cast: Vec<ActorOverride>,
    pub profile: ProfileMemory,
    /// The initial contents of the scripts' `run()` memory, by `mod:key`.
    pub run_memory: BTreeMap<String, Data>,
    pub active_goals: Vec<Goal>,
    pub done_goals: Vec<Goal>,
    /// The name of the profile, if there is one.
    pub player: Option<String>,
    /// Values that replace those which the mods were loaded with.
    pub options: OptionValues,
    /// Items with a disguise that the hero knows from the start.
    pub identified: Vec<Ref<ItemDef>>,
    /// The variants of the first level.
    pub variants: Vec<Ref<VariantDef>>,
    /// The least progress that deeds have, on top of what `profile` says.
    pub deeds: Vec<(Ref<DeedDef>, i64)>,
    pub dated: Option<Dated>,
}

impl Start {
    /// Makes this the start of a date's run.
    pub fn on_date(self, date: Date, content: &Content) -> Self {
        let dated = Dated::first_try(date);
        Self { seed: dated.seed(content), dated: Some(dated), ..self }
    }
}

/// Changes to an actor before the first turn.
#[derive(Clone, Debug, Default)]
pub struct ActorSetup {
    pub stats: Vec<(Name, i64)>,
    /// The pools' current values. A value above a pool's maximum raises the maximum too.
    pub pools: Vec<(Name, i64)>,
    /// Sets the count carried, as far as it fits.
    pub items: Vec<(Ref<ItemDef>, i64)>,
    /// Gives one of each, and equips it.
    pub equip: Vec<Item>,
    /// Copies to add after `items`, each with a count.
    pub copies: Vec<(Item, i64)>,
}

/// The starting state of one actor, for a run that begins in the middle of play.
#[derive(Clone, Debug, Default)]
pub struct ActorOverride {
    /// The actor's cell. `None` selects the hero.
    pub at: Option<Pos>,
    pub setup: ActorSetup,
    /// Whether the actor is awake. `None` leaves that to the scripts.
    pub awake: Option<bool>,
    /// The actor's effects, each with its rounds left.
    pub effects: Vec<(Ref<EffectDef>, u32)>,
    /// Values to store in the actor's memory, by `mod:key`.
    pub memory: BTreeMap<String, Data>,
}

impl ActorSetup {
    /// Returns the setup that gives a new hero the same stats, pools and items as `hero`.
    pub fn like(hero: &Actor, content: &Content) -> Self {
        let (game, def) = (content.game(), &content[&content.game().hero]);
        let equip: Vec<Item> = game.slots.keys().filter_map(|slot| Some(hero.equipped(slot)?.item.clone())).collect();
        // The starting items come first, so that removing those that `hero` no longer has makes room for the rest.
        let known = def.items.keys().chain(&def.equip).chain(hero.stacks().map(|stack| &stack.item.def));
        let counted = |item: &Ref<ItemDef>| {
            let plain = Item::from(item.clone());
            let count: i64 = hero.stacks().filter(|stack| stack.item == plain).map(|stack| stack.count).sum();
            (item.clone(), count - equip.iter().filter(|worn| **worn == plain).count() as i64)
        };
        let copies = hero.stacks().filter(|stack| !stack.item.is_plain());
        let copies = copies.map(|it| (it.item.clone(), it.count - i64::from(hero.inventory.slot_of(it.id).is_some())));
        Self {
            stats: game.stat_names().map(|stat| (stat.clone(), hero.base_stat(stat, content))).collect(),
            pools: game.pools.keys().map(|pool| (pool.clone(), hero.pool(pool, content))).collect(),
            items: known.map(counted).collect::<indexmap::IndexMap<_, _>>().into_iter().collect(),
            copies: copies.filter(|&(_, count)| count > 0).collect(),
            equip,
        }
    }

    fn apply(&self, actor: &mut Actor, content: &Content) {
        let raise_to = |actor: &mut Actor, stat: &Name, gap: i64| *actor.gains.entry(stat.clone()).or_default() += gap;
        for (stat, value) in &self.stats {
            raise_to(actor, stat, value - actor.base_stat(stat, content));
        }
        for (item, count) in &self.items {
            let surplus = actor.count(item) - count;
            actor.inventory.remove(|stack| stack.item.def == *item, surplus.max(0));
            actor.inventory.add(&item.clone().into(), (-surplus).max(0), content);
        }
        self.copies.iter().for_each(|(item, count)| _ = actor.inventory.add(item, *count, content));
        for item in &self.equip {
            actor.inventory.grant_and_equip(item, content);
        }
        for (pool, value) in &self.pools {
            raise_to(actor, pool, (value - actor.stat(pool, content)).max(0));
            actor.set_pool(pool, *value, content);
        }
    }
}

impl World {
    pub fn start(rules: Arc<Rules>, start: &Start) -> Self {
        Self::start_with(rules, Dispatch::default(), start)
    }

    /// Starts another run under this world's rules. It shares this world's script caches, so it is faster at first.
    pub fn start_another(&self, start: &Start) -> Self {
        Self::start_with(self.rules.clone(), self.dispatch.fork(), start)
    }

    fn start_with(rules: Arc<Rules>, mut dispatch: Dispatch, start: &Start) -> Self {
        let rules = match rules.with_options(&start.options) {
            // The script caches are valid for one `Rules` only.
            Ok(other) if !Arc::ptr_eq(&other, &rules) => {
                dispatch = Dispatch::default();
                other
            }
            same => {
                dispatch.report_all(same.err());
                rules
            }
        };
        let content = rules.content();
        let id = start.level.as_ref().unwrap_or(&content.game().first_level);
        let mut blueprint = match &start.map {
            Some((map, legend)) => Blueprint::drawn(id, map, legend, Random::stream(start.seed, "legend"), &rules),
            None => Blueprint::of(id, &start.variants, start.seed, &rules),
        };
        let mut hero = Actor::new(ActorId::HERO, content.game().hero.clone(), blueprint.start, content);
        start.hero.apply(&mut hero, content);
        let mut next_id = ActorId::HERO.0 + 1;
        let level = blueprint.build(id, &mut next_id, content);
        let run = Arc::new(Run {
            memory: start.run_memory.clone(),
            profile: Arc::new(with_new_ids(&start.profile.remembered, content)),
            options: start.options.clone(),
            identified: start.identified.iter().cloned().collect(),
            variants: (!start.variants.is_empty()).then(|| (id.clone(), start.variants.clone())).into_iter().collect(),
            dated: start.dated,
            ..Run::default()
        });
        let (random, away) = (Random::stream(start.seed, "play"), Default::default());
        let mut world =
            Self::unindexed(rules.clone(), State { seed: start.seed, turn: 0, random, next_id, run, level, away });
        (world.player, world.dispatch) = (start.player.clone(), dispatch);
        world.dispatch.report_blueprint(&mut blueprint);
        world.record_new_options();
        world.deal_looks();
        world.run_command(|world| {
            world.place_hero(hero, None);
            start.fields.iter().for_each(|(at, field, amount)| _ = world.change_field(*at, field, (*amount).into()));
            start.active_goals.iter().for_each(|goal| world.preset_goal(goal, false));
            start.done_goals.iter().for_each(|goal| world.preset_goal(goal, true));
            world.versions = start.profile.versions.clone();
            // A migration that fails is undone, and is tried again the next time.
            let failure = world.migrate().err();
            world.dispatch.forget_faults();
            world.dispatch.report_all(failure.clone());
            world.dispatch.failed_migration = failure;
            world.credit_deeds(&start.deeds);
            world.fire(Hook::RunStart, ActorId::HERO, Facts::none);
            world.announce_arrival(true, Vec::new());
            start.cast.iter().for_each(|member| world.apply_cast_member(member));
        });
        world
    }

    fn apply_cast_member(&mut self, member: &ActorOverride) {
        self.settle();
        let (rules, found) =
            (self.rules.clone(), self.actor_at(member.at.unwrap_or(self.hero().at)).map(|actor| actor.id));
        let Some(id) = found else { return };
        let actor = self.actor_mut(id);
        let afflictions = member.effects.iter().cloned().map(|(effect, rounds_left)| ActiveEffect {
            effect,
            rounds_left,
            strength: 1,
        });
        actor.effects.retain(|it| member.effects.iter().all(|(effect, _)| *effect != it.effect));
        actor.effects.extend(afflictions);
        member.setup.apply(actor, rules.content());
        actor.awake &= member.awake != Some(false);
        self.dispatch.begin_action();
        match member.awake {
            Some(true) => _ = self.wake(id),
            Some(false) => Arc::make_mut(&mut self.state.level.order).retain(|&other| other != id),
            None => {}
        }
        self.advance_phases(id);
        self.settle();
        // The memory is set last, since the hooks above may write to it.
        self.actor_mut(id).memory.extend(member.memory.clone());
    }
}
