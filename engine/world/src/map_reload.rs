//! Applies an edit of a fixed map to the level that the hero is on.
//!
//! Only the differences between the old and the new map are applied, so changes made in play are kept.

use crate::{Actor, ActorId, Blueprint, Prop, Rules, World, state::SpentMark};
use delvers_content::{
    Content, Id, Ref,
    defs::{Definition, LevelDef},
};
use delvers_grid::{Grid, Pos};
use std::{collections::BTreeSet, sync::Arc};

type Marks<T> = Vec<(Pos, Ref<T>)>;

fn only_in<T>(these: &Marks<T>, those: &Marks<T>) -> Marks<T> {
    let those: BTreeSet<_> = those.iter().collect();
    these.iter().filter(|mark| !those.contains(mark)).cloned().collect()
}

fn with_new_id<T: Definition>(id: &mut Ref<T>, content: &Content) {
    if let Ok(renamed) = content.find(content.renamed(id.as_str()), "") {
        *id = renamed;
    }
}

impl World {
    /// Applies the map edits made since `before`. Actors and items whose ids are in `returned` have just been restored
    /// to the level with their definitions, so they are not added again.
    pub(crate) fn reload_map(&mut self, before: &Arc<Rules>, returned: &BTreeSet<Id>) {
        let (rules, id) = (self.rules.clone(), self.level().id().clone());
        let seed = self.level().ground.seed.unwrap_or(self.seed());
        let drawn = |it: &Arc<Rules>| {
            it.content().all::<LevelDef>().get(&id)?.map.as_ref().map(|_| Blueprint::of(&id, &[], seed, it))
        };
        let Some((mut old, mut new)) = drawn(before).zip(drawn(&rules)) else { return };
        old.actors.iter_mut().for_each(|(_, def)| with_new_id(def, rules.content()));
        old.items.iter_mut().for_each(|(_, item)| with_new_id(&mut item.def, rules.content()));
        old.props.values_mut().for_each(|def| with_new_id(def, rules.content()));
        old.terrains.values_mut().for_each(|def| with_new_id(def, rules.content()));
        new.actors.retain(|(_, def)| !returned.contains(def.id()));
        new.items.retain(|(_, item)| !returned.contains(item.def.id()));
        // A scenario's own map may be standing in for the level's.
        let ground = &self.level().ground;
        if old == new || (old.start, old.layout.rooms()) != (ground.start, ground.layout.rooms()) {
            return;
        }
        self.reload_map_ground(&old, &new);
        self.reload_map_things(&old, &new, rules.content());
        self.index_level();
        self.move_off_lost_ground();
        self.reload_map_actors(&old, &new);
    }

    fn reload_map_ground(&mut self, old: &Blueprint, new: &Blueprint) {
        let level = &mut self.state.level;
        let (ground, mut layout) = (Arc::make_mut(&mut level.ground), new.layout.clone());
        let mut seen = Grid::filled(layout.size(), false);
        for pos in new.layout.bounds().cells() {
            seen.set(pos, level.seen.at(pos));
            if ground.layout.is_open(pos) != old.layout.is_open(pos) {
                layout.set_cell(pos, ground.layout.cell(pos));
            }
        }
        let terrains = &mut Arc::make_mut(&mut level.terrains).cells;
        let is_edited = |pos: &Pos| old.terrains.get(pos) != new.terrains.get(pos);
        terrains.retain(|pos, _| layout.is_open(*pos) && !is_edited(pos));
        terrains.extend(new.terrains.iter().filter(|(pos, _)| is_edited(pos)).map(|(&pos, def)| (pos, def.clone())));
        let entered = ground.entered.iter().flat_map(|&room| ground.layout.room_cells(room));
        ground.entered = entered.filter_map(|pos| layout.room_at(pos)).collect();
        (ground.layout, ground.start, ground.paintings, level.seen) = (layout, new.start, new.paintings.clone(), seen);
    }

    /// Removes what is only on the old map, and returns what must be added. `remove` returns whether the thing was
    /// still there as drawn. A thing that play has used up is not added again when its mark is moved or put back.
    fn swap_marks<T: Definition>(
        &mut self,
        [old, new]: [&Marks<T>; 2],
        mut remove: impl FnMut(&mut Self, Pos, &Ref<T>) -> bool,
    ) -> Marks<T> {
        let mark = |(at, def): &(Pos, Ref<T>)| SpentMark { kind: T::KIND, id: def.id().clone(), at: *at };
        let (mut spent_now, mut added) = (only_in(old, new), only_in(new, old));
        spent_now.retain(|(at, def)| self.content().has(def) && !remove(self, *at, def));

        let spent = &mut Arc::make_mut(&mut self.state.level.ground).spent_marks;
        added.retain(|new| spent.extract_if(.., |old| *old == mark(new)).next().is_none());
        added.retain(|(_, new)| spent_now.extract_if(.., |(_, old)| old == new).next().is_none());
        spent.extend(spent_now.iter().map(mark));
        added
    }

    fn reload_map_things(&mut self, old: &Blueprint, new: &Blueprint, content: &Content) {
        let props = [old, new].map(|it| it.props.iter().map(|(&pos, def)| (pos, def.clone())).collect());
        let remove_prop = |world: &mut Self, pos, def: &Ref<_>| {
            let props = &mut world.state.level.things_mut().props;
            props.get(&pos).is_some_and(|prop| prop.def == *def) && props.remove(&pos).is_some()
        };
        for (pos, def) in self.swap_marks(props.each_ref(), remove_prop) {
            let prop = Prop::new(def, self.state.new_id());
            self.state.level.things_mut().props.entry(pos).or_insert(prop);
        }

        let remove_item = |world: &mut Self, pos, item: &Ref<_>| {
            let mut pile = world.take_pile(pos);
            let was_there =
                pile.iter_mut().find(|stack| stack.item.def == *item).map(|stack| stack.count -= 1).is_some();
            pile.iter().filter(|stack| stack.count > 0).for_each(|stack| world.put_down(pos, &stack.item, stack.count));
            was_there
        };
        let items = [old, new].map(|it| it.items.iter().map(|(pos, item)| (*pos, item.def.clone())).collect());
        for (pos, def) in self.swap_marks(items.each_ref(), remove_item) {
            let copy = new.items.iter().find(|(at, item)| *at == pos && item.def == def);
            copy.inspect(|(_, item)| self.put_down(pos, item, 1));
        }

        // Move props and items out of cells that are now walls.
        let level = &mut self.state.level;
        let (layout, things) = (&level.ground.layout, Arc::make_mut(&mut level.things));
        for (pos, prop) in things.props.extract_if(.., |pos, _| !layout.is_open(*pos)).collect::<Vec<_>>() {
            things.props.insert(things.nearest_vacant(pos, layout).unwrap_or(pos), prop);
        }
        for (pos, pile) in things.items.extract_if(.., |pos, _| !layout.is_open(*pos)).collect::<Vec<_>>() {
            let is_clear = |cell: &Pos| things.props.get(cell).is_none_or(|prop| !content[&prop.def].solid);
            let spot = layout.open_cells().filter(is_clear).min_by_key(|cell| cell.steps_to(pos)).unwrap_or(pos);
            pile.iter().for_each(|stack| things.put_down(spot, &stack.item, stack.count));
        }
    }

    fn reload_map_actors(&mut self, old: &Blueprint, new: &Blueprint) {
        self.run_command(|world| {
            let added = world.swap_marks([&old.actors, &new.actors], |world, pos, def| {
                // An actor that has woken is already in play, so it stays.
                let is_untouched = |actor: &&Actor| actor.def == *def && !actor.awake && actor.id != ActorId::HERO;
                let untouched = world.actor_at(pos).filter(is_untouched).map(|actor| actor.id);
                untouched.inspect(|&id| world.remove_from_map(id)).is_some()
            });
            let walled_in = world.level().actors().filter(|actor| !world.index.cells.clear.at(actor.at));
            for (id, from) in walled_in.map(|actor| (actor.id, actor.at)).collect::<Vec<_>>() {
                let free = world.level().layout().open_cells().filter(|&pos| world.is_free(pos));
                world.relocate_actor(id, free.min_by_key(|pos| pos.steps_to(from)).unwrap_or(from));
            }
            for (pos, def) in &added {
                world.dispatch.begin_command();
                _ = world.spawn(def.clone(), *pos);
                world.settle();
            }
            world.explore();
        });
    }
}
