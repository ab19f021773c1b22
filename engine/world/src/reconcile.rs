//! Reconciles a state with rules that have changed since it was played.
//!
//! Nothing is deleted: whatever has lost its definition is set aside, and is restored when the definition returns. The
//! patterns here have no `..`, so a new field of the state fails to compile until it is handled or ignored.

use crate::{
    Actor, ActorId, Area, Field, Level, Prop, Rules, Stack, State, World,
    migrate::state_with_new_ids,
    state::{Inventory, Life, Run, SetAside, Things, Versions},
};
use delvers_content::{
    Content, Diagnostic, Id, Ref,
    defs::{LevelDef, PromptDef},
};
use std::{collections::BTreeSet, sync::Arc};

/// Why a run cannot continue under the given rules. The run is left unchanged.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ResumeError {
    #[error("the level `{0}`, where the hero is, is no longer defined")]
    LevelMissing(Ref<LevelDef>),
    #[error("a mod failed to migrate it: {0}")]
    Migration(Diagnostic),
    #[error("the mods do not load with the options that it began with: {0}")]
    Options(Diagnostic),
}

/// The ids of the definitions whose instances were set aside or restored.
#[derive(Debug, Default, PartialEq)]
pub struct Reconciled {
    pub set_aside: BTreeSet<Id>,
    pub returned: BTreeSet<Id>,
}

impl Reconciled {
    /// Moves what is no longer defined from `in_play` to `aside`, and returns what is defined again.
    fn partition<T>(&mut self, in_play: &mut Vec<T>, aside: &mut Vec<T>, check: impl Fn(&T) -> (&Id, bool)) -> Vec<T> {
        let back: Vec<T> = aside.extract_if(.., |thing| check(thing).1).collect();
        let gone: Vec<T> = in_play.extract_if(.., |thing| !check(thing).1).collect();
        self.returned.extend(back.iter().map(|thing| check(thing).0.clone()));
        self.set_aside.extend(gone.iter().map(|thing| check(thing).0.clone()));
        aside.extend(gone);
        back
    }

    /// Like [`Self::partition`], but puts the restored things straight back, for those that need no free cell.
    fn partition_and_restore<T>(
        &mut self,
        in_play: &mut Vec<T>,
        aside: &mut Vec<T>,
        check: impl Fn(&T) -> (&Id, bool),
    ) {
        let back = self.partition(in_play, aside, check);
        in_play.extend(back);
    }

    fn reconcile_actor(&mut self, actor: &mut Actor, content: &Content) {
        // `reconcile_level` handles `def`. A phase, pool, stat, faction or ability that is no longer defined is ignored, so it can stay.
        let Actor {
            effects,
            set_aside_effects,
            inventory: Inventory { carried, slots, set_aside },
            id: _,
            def: _,
            set_aside_def: _,
            at: _,
            awake: _,
            phase: _,
            given_name: _,
            suspicion: _,
            life: _,
            spent: _,
            floors: _,
            gains: _,
            memory: _,
            faction,
            follows: _,
            has_joined: _,
            energy: _,
            learned,
            last_used: _,
        } = actor;
        self.set_aside.extend(faction.iter().filter(|it| !content.has(it)).map(|it| it.id().clone()));
        self.set_aside.extend(learned.iter().filter(|it| !content.has(it)).map(|it| it.id().clone()));
        self.partition_and_restore(effects, set_aside_effects, |it| (it.effect.id(), content.has(&it.effect)));
        let equipped = std::mem::take(slots).into_iter().map(|(slot, stack)| (Some(slot), stack));
        let mut stacks: Vec<_> = equipped.chain(carried.drain(..).map(|stack| (None, stack))).collect();
        self.partition_and_restore(&mut stacks, set_aside, |(_, stack)| {
            (stack.item.def.id(), content.has(&stack.item.def))
        });
        let affixes = stacks.iter().flat_map(|(_, stack)| stack.item.stored_affixes());
        self.set_aside.extend(affixes.filter(|it| !content.has(it)).map(|it| it.id().clone()));
        for (slot, stack) in stacks {
            let fits = |slot: &str| content.game().slot_takes(slot, &content[&stack.item]);
            match slot.filter(|slot| fits(slot) && !slots.contains_key(slot)) {
                Some(slot) => _ = slots.insert(slot, stack),
                // The bag may end up over-full, which loses nothing.
                None => carried.push(stack),
            }
        }
    }
}

impl World {
    /// Resumes a run from a state, possibly under different rules. `content_hash` is the hash of the mods that the
    /// state was last played with, if known.
    pub(crate) fn resume(
        rules: Arc<Rules>,
        state: State,
        versions: &Versions,
        content_hash: Option<u64>,
    ) -> Result<(Self, Reconciled), ResumeError> {
        let rules = rules.with_options(&state.run.options).map_err(ResumeError::Options)?;
        let state = state_with_new_ids(&state, rules.content());
        if !rules.content().has(state.level.id()) {
            return Err(ResumeError::LevelMissing(state.level.id().clone()));
        }
        let mut world = Self { versions: versions.clone(), ..Self::unindexed(rules, state) };
        world.record_new_options();
        world.deal_looks();
        let mut changes = world.reconcile_level();
        world.reconcile_prompts(&mut changes);
        world.run_command(Self::migrate).map_err(ResumeError::Migration)?;
        world.run_command(Self::review_quests);
        if content_hash != Some(world.content().hash()) {
            world.query(Self::review_prompts);
        }
        Ok((world, changes))
    }

    /// Swaps the rules between two commands. The work is done on a copy, so a failure changes nothing.
    pub fn reload(&mut self, rules: Arc<Rules>) -> Result<Reconciled, ResumeError> {
        let (resumed, changes) = Self::resume(rules, self.state.clone(), &self.versions, Some(self.content().hash()))?;
        let resumed = Self { player: self.player.take(), ..resumed };
        let before = std::mem::replace(self, resumed);
        self.reload_map(&before.rules, &changes.returned);
        Ok(changes)
    }

    /// Sets aside the prompts that are undefined or offer nothing, and restores those that are valid again. Returns
    /// whether any was restored.
    pub(crate) fn reconcile_prompts(&mut self, changes: &mut Reconciled) -> bool {
        let content = self.rules.content();
        // The other levels are reconciled when the hero returns to them.
        let State { run, level: _, away: _, seed: _, turn: _, random: _, next_id: _ } = &mut self.state;
        // The run's other ids are checked wherever they are used, so they can stay.
        let Run {
            prompts,
            set_aside_prompts,
            memory: _,
            profile: _,
            destination: _,
            arrival: _,
            forgotten: _,
            quests: _,
            is_turn_passed: _,
            outcome: _,
            slain_by: _,
            ending: _,
            dice: _,
            profile_before_cheats: _,
            options: _,
            looks: _,
            identified: _,
            variants: _,
            earned: _,
            dated: _,
        } = Arc::make_mut(run);
        let back = changes.partition(prompts, set_aside_prompts, |prompt| {
            let offers_something = |def: &Arc<PromptDef>| {
                def.options.keys().any(|name| !prompt.withheld.contains(name)) || prompt.has_entries_in(content)
            };
            (prompt.def.id(), content.all().get(&prompt.def).is_some_and(offers_something))
        });
        let has_any = !back.is_empty();
        prompts.extend(back);
        has_any
    }

    /// Reconciles the current level. Any other level is reconciled when the hero returns to it.
    pub(crate) fn reconcile_level(&mut self) -> Reconciled {
        let (rules, mut changes) = (self.rules.clone(), Reconciled::default());
        let content = rules.content();
        let level = &mut self.state.level;
        if let Some(hero) = level.actors.get_mut(&ActorId::HERO) {
            let own = hero.set_aside_def.take().unwrap_or_else(|| hero.def.clone());
            (hero.def, hero.set_aside_def) =
                if content.has(&own) { (own, None) } else { (content.game().hero.clone(), Some(own)) };
        }
        let mut actors: Vec<Actor> = std::mem::take(&mut level.actors).into_values().collect();
        let mut restored =
            changes.partition(&mut actors, &mut level.set_aside.actors, |it| (it.def.id(), content.has(&it.def)));
        actors.iter_mut().chain(&mut restored).for_each(|actor| changes.reconcile_actor(actor, content));
        level.actors = actors.into_iter().collect();
        self.reconcile_things(&mut changes, content);
        self.index_level();
        restored.into_iter().for_each(|actor| self.seat(actor));
        self.move_off_lost_ground();
        // An actor that is set aside keeps its place in the turn order, and is skipped until it returns.
        let level = &mut self.state.level;
        let waiting: BTreeSet<ActorId> = level.set_aside.actors.iter().map(|actor| actor.id).collect();
        let is_known =
            |id: &ActorId| waiting.contains(id) || level.actors.get(id).is_some_and(|actor| actor.life != Life::Dead);
        level.order = Arc::new(level.order.iter().copied().filter(is_known).collect());
        changes
    }

    /// Reconciles an actor that comes from another level, where it may have been set aside.
    pub(crate) fn reconcile_newcomer(&self, actor: &mut Actor) {
        Reconciled::default().reconcile_actor(actor, self.content());
    }

    /// Moves actors off terrain that an edit has closed to them. An edit drops nobody into a pit.
    pub(crate) fn move_off_lost_ground(&mut self) {
        let stranded = self.level().actors().filter(|actor| self.has_lost_footing(actor));
        for (id, at) in stranded.map(|actor| (actor.id, actor.at)).collect::<Vec<_>>() {
            self.nearest_place_for(id, at).inspect(|&shore| _ = self.relocate_actor(id, shore));
        }
    }

    fn reconcile_things(&mut self, changes: &mut Reconciled, content: &Content) {
        // `reconcile_level` handles the actors and their order, and `reconcile_prompts` handles the prompts.
        let Level { things, ground, terrains, fields, set_aside, id: _, actors: _, order: _, memory: _, seen: _ } =
            &mut self.state.level;
        let SetAside {
            areas: areas_aside,
            items: items_aside,
            props: props_aside,
            terrains: terrains_aside,
            fields: fields_aside,
            actors: _,
            prompts: _,
        } = set_aside;
        if !terrains_aside.is_empty() || terrains.cells.values().any(|terrain| !content.has(terrain)) {
            let cells = &mut Arc::make_mut(terrains).cells;
            let mut kept: Vec<_> = std::mem::take(cells).into_iter().collect();
            let back =
                changes.partition(&mut kept, terrains_aside, |(_, terrain)| (terrain.id(), content.has(terrain)));
            // A terrain that has been laid on the cell since then stays.
            *cells = back.into_iter().filter(|(pos, _)| ground.layout.is_open(*pos)).chain(kept).collect();
        }
        changes.partition_and_restore(&mut fields.all, fields_aside, |Field { def, amounts: _ }| {
            (def.id(), content.has(def))
        });
        let things = Arc::make_mut(things);
        let Things { areas, items, props } = things;
        changes.partition_and_restore(
            areas,
            areas_aside,
            |Area { effect, id: _, cells: _, rounds_left: _, source: _, memory: _ }| (effect.id(), content.has(effect)),
        );

        let piles = std::mem::take(items).into_iter();
        let mut items: Vec<_> = piles.flat_map(|(pos, pile)| pile.into_iter().map(move |stack| (pos, stack))).collect();
        changes.partition_and_restore(&mut items, items_aside, |(_, Stack { item, .. })| {
            (item.def.id(), content.has(&item.def))
        });

        let mut kept: Vec<_> = std::mem::take(props).into_iter().collect();
        let back =
            changes.partition(&mut kept, props_aside, |(_, Prop { def, given_name: _, serial: _, memory: _ })| {
                (def.id(), content.has(def))
            });
        *props = kept.into_iter().collect();

        items.into_iter().for_each(|(pos, stack)| things.put_down(pos, &stack.item, stack.count));
        for (pos, prop) in back {
            match things.nearest_vacant(pos, &ground.layout) {
                Some(cell) => _ = things.props.insert(cell, prop),
                None => props_aside.push((pos, prop)),
            }
        }
    }
}
