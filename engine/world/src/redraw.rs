//! Carrying an edit to a fixed map over to the level that the hero is on.
//!
//! Only what differs between the two drawings is touched, so whatever has happened there stays as it is.

use crate::{Actor, ActorId, Blueprint, Prop, World};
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
    /// What has `returned` with its definition is on the level again, and is not drawn a second time.
    pub(crate) fn redraw(&mut self, before: &Content, returned: &BTreeSet<Id>) {
        let (rules, id) = (self.rules.clone(), self.level().id().clone());
        let drawn = |it: &Content| it.all::<LevelDef>().get(&id)?.map.as_ref().map(|_| Blueprint::of(&id, 0, it));
        let Some((mut old, mut new)) = drawn(before).zip(drawn(rules.content())) else { return };
        old.actors.iter_mut().for_each(|(_, def)| with_new_id(def, rules.content()));
        old.items.iter_mut().for_each(|(_, def)| with_new_id(def, rules.content()));
        old.props.values_mut().for_each(|def| with_new_id(def, rules.content()));
        new.actors.retain(|(_, def)| !returned.contains(def.id()));
        new.items.retain(|(_, def)| !returned.contains(def.id()));
        // A scenario's own map may be standing in for the level's.
        let ground = &self.level().ground;
        if old == new || (old.start, old.layout.rooms()) != (ground.start, ground.layout.rooms()) {
            return;
        }
        self.redraw_ground(&old, &new);
        self.redraw_things(&old, &new, rules.content());
        self.index_level();
        self.redraw_actors(&old, &new);
    }

    fn redraw_ground(&mut self, old: &Blueprint, new: &Blueprint) {
        let level = &mut self.state.level;
        let (ground, mut layout) = (Arc::make_mut(&mut level.ground), new.layout.clone());
        let mut seen = Grid::filled(layout.size(), false);
        for pos in new.layout.bounds().cells() {
            seen.set(pos, level.seen.at(pos));
            if ground.layout.is_open(pos) != old.layout.is_open(pos) {
                layout.set_cell(pos, ground.layout.cell(pos));
            }
        }
        let entered = ground.entered.iter().flat_map(|&room| ground.layout.room_cells(room));
        ground.entered = entered.filter_map(|pos| layout.room_at(pos)).collect();
        (ground.layout, ground.start, ground.paintings, level.seen) = (layout, new.start, new.paintings.clone(), seen);
    }

    fn redraw_things(&mut self, old: &Blueprint, new: &Blueprint, content: &Content) {
        for (pos, def) in old.props.iter().filter(|(pos, def)| new.props.get(pos) != Some(def)) {
            let props = &mut self.state.level.things_mut().props;
            if props.get(pos).is_some_and(|prop| prop.def == *def) {
                props.remove(pos);
            }
        }
        for (&pos, def) in new.props.iter().filter(|(pos, def)| old.props.get(pos) != Some(def)) {
            let prop = Prop::new(def.clone(), self.state.new_id());
            self.state.level.things_mut().props.entry(pos).or_insert(prop);
        }
        let things = self.state.level.things_mut();
        for (pos, item) in &only_in(&old.items, &new.items) {
            things.items.get_mut(pos).into_iter().for_each(|pile| pile.retain(|it| it.item != *item || it.count > 1));
        }
        only_in(&new.items, &old.items).iter().for_each(|(pos, item)| things.put_down(*pos, item, 1));
        things.items.retain(|_, pile| !pile.is_empty());

        // Whatever play put where there is now a wall moves out of it.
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

    fn redraw_actors(&mut self, old: &Blueprint, new: &Blueprint) {
        self.run_command(|world| {
            for (pos, def) in &only_in(&old.actors, &new.actors) {
                // One that has woken is part of the story by now.
                let is_untouched = |actor: &&Actor| actor.def == *def && !actor.awake && actor.id != ActorId::HERO;
                world.actor_at(*pos).filter(is_untouched).map(|it| it.id).inspect(|&id| world.take_off_the_map(id));
            }
            let walled_in = world.level().actors().filter(|actor| !world.is_walkable(actor.at));
            for (id, from) in walled_in.map(|actor| (actor.id, actor.at)).collect::<Vec<_>>() {
                let free = world.level().layout().open_cells().filter(|&pos| world.is_free(pos));
                world.set_down(id, free.min_by_key(|pos| pos.steps_to(from)).unwrap_or(from));
            }
            for (pos, def) in &only_in(&new.actors, &old.actors) {
                world.dispatch.begin_command();
                _ = world.spawn(def.clone(), *pos);
                world.settle();
            }
            world.explore();
        });
    }
}
