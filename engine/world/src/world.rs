//! The run in progress: its state, its rules, and what is worked out from the two.

use crate::{
    Actor, ActorId, Affliction, Blueprint, Data, Event, Level, Outcome, Prompt, Rules, State,
    journal::Journal,
    migrate::with_new_ids,
    script::{Dispatch, Hook},
    state::{Life, Memory, Run},
};
use delvers_content::{
    Content, Diagnostic, Id, ModId, Name, Ref,
    defs::{EffectDef, FixedMap, Goal, ItemDef, Legend, LevelDef, ScreenDef},
};
use delvers_grid::{FlowMap, Grid, Pos, Random};
use std::{collections::BTreeMap, sync::Arc};

pub struct World {
    pub(crate) rules: Arc<Rules>,
    pub(crate) state: State,
    /// Not part of the state, so that a mod which changes nothing leaves the hash alone.
    pub(crate) versions: BTreeMap<ModId, String>,
    /// Nor is this, so that a run hashes the same in any profile.
    pub(crate) player: Option<String>,
    pub(crate) index: Index,
    pub(crate) journal: Journal,
    pub(crate) dispatch: Dispatch,
    pub(crate) events: Vec<Event>,
}

/// Answers that follow from the state, kept by cell for speed.
#[derive(Default)]
pub(crate) struct Index {
    pub occupants: Grid<Option<ActorId>>,
    pub walkable: Grid<bool>,
    pub opaque: Grid<bool>,
    /// What the hero saw when the last command ended.
    pub visible: Grid<bool>,
    /// The cells among those on which someone stood unseen.
    pub hiding_places: Vec<Pos>,
    /// The flow map last asked for. Enemies chase the same target, so one serves a whole round.
    pub flow: Option<Arc<FlowMap>>,
}

/// How a run begins.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub seed: u64,
    /// By default, the game's first.
    pub level: Option<Ref<LevelDef>>,
    /// Played in place of the level's own map.
    pub map: Option<(FixedMap, Legend)>,
    pub hero: HeroSetup,
    /// Changes that are made once everyone has arrived.
    pub cast: Vec<CastMember>,
    pub profile: ProfileMemory,
    /// What scripts find in `run()`, by `mod:key`.
    pub run_memory: BTreeMap<String, Data>,
    pub active_goals: Vec<Goal>,
    pub done_goals: Vec<Goal>,
    /// The name of the profile, if there is one.
    pub player: Option<String>,
}

/// What scripts remember from one run to the next.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ProfileMemory {
    pub(crate) remembered: Memory,
    /// The version of each mod that it was last played with, even of one that has gone since.
    pub(crate) mods: BTreeMap<ModId, String>,
}

impl ProfileMemory {
    /// As if a script had remembered it under `mod:key`.
    pub fn remember(&mut self, key: String, value: Data) {
        self.remembered.insert(key, value);
    }
}

/// Changes to the hero before the first turn.
#[derive(Clone, Debug, Default)]
pub struct HeroSetup {
    pub stats: Vec<(Name, i64)>,
    /// A value above the maximum raises that too.
    pub pools: Vec<(Name, i64)>,
    /// Sets the count carried, as far as it fits.
    pub items: Vec<(Ref<ItemDef>, i64)>,
    /// Gives one of each, and equips it.
    pub equip: Vec<Ref<ItemDef>>,
}

/// An actor that starts in the middle of things.
#[derive(Clone, Debug, Default)]
pub struct CastMember {
    /// Absent for the hero.
    pub at: Option<Pos>,
    pub setup: HeroSetup,
    /// Left as the scripts have it, unless given.
    pub awake: Option<bool>,
    /// Each with its rounds left.
    pub effects: Vec<(Ref<EffectDef>, u32)>,
    /// By `mod:key`.
    pub memory: BTreeMap<String, Data>,
}

impl HeroSetup {
    /// What would make a new hero like this one, in stats, pools and gear.
    pub fn like(hero: &Actor, content: &Content) -> Self {
        let (game, def) = (content.game(), &content[&content.game().hero]);
        let equip: Vec<Ref<ItemDef>> =
            game.slots.keys().filter_map(|slot| Some(hero.equipped(slot)?.item.clone())).collect();
        // The starting kit goes first, so that what is gone from it makes room.
        let known = def.items.keys().chain(&def.equip).chain(hero.stacks().map(|stack| &stack.item));
        let counted = |item: &Ref<ItemDef>| {
            (item.clone(), hero.count(item) - equip.iter().filter(|worn| *worn == item).count() as i64)
        };
        Self {
            stats: game.stat_names().map(|stat| (stat.clone(), hero.base_stat(stat, content))).collect(),
            pools: game.pools.keys().map(|pool| (pool.clone(), hero.pool(pool, content))).collect(),
            items: known.map(counted).collect::<indexmap::IndexMap<_, _>>().into_iter().collect(),
            equip,
        }
    }

    fn apply(&self, hero: &mut Actor, content: &Content) {
        let raise_to = |hero: &mut Actor, stat: &Name, gap: i64| *hero.gains.entry(stat.clone()).or_default() += gap;
        for (stat, value) in &self.stats {
            raise_to(hero, stat, value - hero.base_stat(stat, content));
        }
        for (item, count) in &self.items {
            let surplus = hero.count(item) - count;
            hero.inventory.remove(item, surplus.max(0));
            hero.inventory.add(item, (-surplus).max(0), content);
        }
        for item in &self.equip {
            hero.inventory.grant_and_equip(item, content);
        }
        for (pool, value) in &self.pools {
            raise_to(hero, pool, (value - hero.stat(pool, content)).max(0));
            hero.set_pool(pool, *value, content);
        }
    }
}

impl World {
    pub fn start(rules: Arc<Rules>, start: &Start) -> Self {
        let content = rules.content();
        let id = start.level.as_ref().unwrap_or(&content.game().first_level);
        let blueprint = match &start.map {
            Some((map, legend)) => Blueprint::drawn(map, legend),
            None => Blueprint::of(id, start.seed, content),
        };
        let mut hero = Actor::new(ActorId::HERO, content.game().hero.clone(), blueprint.start, content);
        start.hero.apply(&mut hero, content);
        let mut next_id = ActorId::HERO.0 + 1;
        let level = blueprint.build(id, &mut next_id, content);
        let run = Arc::new(Run {
            memory: start.run_memory.clone(),
            profile: with_new_ids(&start.profile.remembered, content),
            ..Run::default()
        });
        let (random, away) = (Random::stream(start.seed, "play"), Default::default());
        let mut world =
            Self::around(rules.clone(), State { seed: start.seed, turn: 0, random, next_id, run, level, away });
        world.player = start.player.clone();
        world.dispatch.report_all(blueprint.shortfall(id, content));
        world.run_command(|world| {
            world.place_hero(hero, None);
            start.active_goals.iter().for_each(|goal| world.preset_goal(goal, false));
            start.done_goals.iter().for_each(|goal| world.preset_goal(goal, true));
            world.versions = start.profile.mods.clone();
            // One that fails is undone, and is tried again the next time.
            let failure = world.migrate().err();
            world.dispatch.forget_faults();
            world.dispatch.report_all(failure);
            world.fire(Hook::RunStart, ActorId::HERO, rhai::Map::new);
            world.announce_arrival(true);
            start.cast.iter().for_each(|member| world.cast(member));
        });
        world
    }

    fn cast(&mut self, member: &CastMember) {
        self.settle();
        let (rules, found) =
            (self.rules.clone(), self.actor_at(member.at.unwrap_or(self.hero().at)).map(|actor| actor.id));
        let Some(id) = found else { return };
        let actor = self.actor_mut(id);
        let afflictions =
            member.effects.iter().cloned().map(|(effect, rounds_left)| Affliction { effect, rounds_left });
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
        // Last, since the hooks above may remember things of their own.
        self.actor_mut(id).memory.extend(member.memory.clone());
    }

    /// A world whose index has yet to be built.
    pub(crate) fn around(rules: Arc<Rules>, state: State) -> Self {
        let (versions, index, journal, dispatch, events) = Default::default();
        Self { rules, state, versions, player: None, index, journal, dispatch, events }
    }

    /// A copy to ask questions of, which has no events or faults to tell.
    pub fn twin(&self) -> Self {
        let mut twin = Self::around(self.rules.clone(), self.state.clone());
        (twin.versions, twin.player) = (self.versions.clone(), self.player.clone());
        twin.index_level();
        twin.ask(Self::look_around);
        twin
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn content(&self) -> &Content {
        self.rules.content()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// How many rounds have been played.
    pub fn turn(&self) -> u64 {
        self.state.turn
    }

    pub fn level(&self) -> &Level {
        &self.state.level
    }

    /// Alive or not.
    pub fn hero(&self) -> &Actor {
        &self.state.level.actors[&ActorId::HERO]
    }

    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.state.level.actors.get(&id)
    }

    /// The choice that the player must make before anything else.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.state.run.prompts.last().filter(|_| self.outcome().is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.run.outcome
    }

    /// The last screen of a run that is over, if the game has one.
    pub fn ending(&self) -> Option<&Ref<ScreenDef>> {
        let screens = &self.content().game().screens;
        let chosen = self.state.run.ending.as_ref().filter(|screen| self.content().has(screen));
        match self.outcome()? {
            Outcome::Won => chosen.or(screens.won.as_ref()),
            Outcome::Lost => screens.lost.as_ref(),
        }
    }

    pub fn name_player(&mut self, name: &str) {
        self.player = Some(name.into());
    }

    /// The profile's name, or else the hero's.
    pub fn player_name(&self) -> String {
        // A name from the command line may be longer than any that can be typed.
        const LONGEST: usize = 16;
        match &self.player {
            Some(name) => name.chars().take(LONGEST).collect(),
            None => self.hero().name(self.content()),
        }
    }

    /// The kind of actor that killed the hero, if one did.
    pub fn slain_by(&self) -> Option<&Id> {
        self.state.run.slain_by.as_ref()
    }

    /// To hand on to the next run. A run that was tampered with leaves nothing of what came after that.
    pub fn profile(&self) -> ProfileMemory {
        let honest = self.state.run.honest_profile.clone().filter(|_| self.outcome().is_some());
        honest.unwrap_or_else(|| self.present_profile())
    }

    pub(crate) fn present_profile(&self) -> ProfileMemory {
        ProfileMemory { remembered: self.state.run.profile.clone(), mods: self.versions.clone() }
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The script errors since this was last called. Each place is reported once, until the next reload.
    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        self.dispatch.take_faults()
    }

    /// What scripts have printed since this was last called.
    pub fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.dispatch.printed)
    }

    pub(crate) fn index_level(&mut self) {
        self.index.occupants = Grid::filled(self.level().layout().size(), None);
        for actor in self.state.level.actors.values().filter(|actor| actor.life != Life::Dead) {
            self.index.occupants.set(actor.at, Some(actor.id));
        }
        self.index_terrain();
    }

    /// To be called whenever walls, props or areas change what blocks a step or a ray.
    pub(crate) fn index_terrain(&mut self) {
        let (level, content) = (&self.state.level, self.rules.content());
        let size = level.layout().size();
        let (mut walkable, mut opaque) = (Grid::filled(size, false), Grid::filled(size, true));
        for pos in level.layout().open_cells() {
            walkable.set(pos, true);
            opaque.set(pos, false);
        }
        for (pos, prop) in level.props().filter(|(pos, _)| level.layout().is_open(*pos)) {
            walkable.set(pos, !content[&prop.def].solid);
            opaque.set(pos, content[&prop.def].opaque);
        }
        for area in level.areas().iter().filter(|area| content[&area.effect].opaque) {
            area.cells.iter().for_each(|&pos| opaque.set(pos, true));
        }
        (self.index.walkable, self.index.opaque, self.index.flow) = (walkable, opaque, None);
    }
}
