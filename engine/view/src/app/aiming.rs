//! Using items and abilities, and the cursor that picks their targets.

use super::App;
use crate::{
    Button,
    ui::{Activity, Device},
    words::Phrase,
};
use delvers_content::{
    Ref,
    defs::{ItemDef, Key, Target},
};
use delvers_grid::{Direction, Pos};
use delvers_world::{ActorId, Command, Refusal, Usable, World};

/// The cells that the cursor jumps between while aiming, nearest first.
fn likely_targets(usable: &Usable, world: &World) -> Vec<Pos> {
    if usable.aim(world.content()).target != Target::Ally {
        return world.enemy_cells();
    }
    let allies = world.level().actors().filter(|it| it.id != ActorId::HERO && world.shows(it));
    let allies = allies.filter(|it| world.takes_sides(it) && world.are_allies(ActorId::HERO, it.id));
    let mut cells: Vec<Pos> = allies.map(|ally| world.cell_to_aim_at(ally)).collect();
    cells.sort_by_cached_key(|&pos| world.steps(pos, world.hero().at));
    cells.into_iter().chain([world.hero().at]).collect()
}

impl App {
    /// Uses an item that a key or a button names. An unknown item cannot be named, or the key would give it away.
    pub(super) fn use_by_name(&mut self, item: &Ref<ItemDef>) {
        match self.world.as_ref().filter(|world| !world.is_identified(item)) {
            Some(world) => {
                let name = Phrase::of_definition(item, &world.content()[item].name);
                self.refuse(Phrase::engine("not_carried").with("item", name));
            }
            None => self.use_or_aim(Usable::Item(item.clone().into())),
        }
    }

    pub(super) fn use_slot(&mut self, slot: &str) {
        let hero = self.world.as_ref().map(World::hero);
        match hero.and_then(|hero| Some(hero.short_key_of(hero.equipped(slot)?))) {
            Some(key) => self.use_or_aim(Usable::Item(key)),
            None => self.refuse(Phrase::engine("empty_slot")),
        }
    }

    pub(super) fn use_nth_ability(&mut self, index: usize) {
        match self.world.as_ref().and_then(|it| it.hero().abilities(it.content()).get(index).copied().cloned()) {
            Some(ability) => self.use_or_aim(Usable::Ability(ability)),
            None => self.refuse(Phrase::engine("no_ability")),
        }
    }

    /// Something that needs a target starts aiming instead of being used, and using it again fires.
    pub(super) fn use_or_aim(&mut self, usable: Usable) {
        if self.ui.activity.aimed() == Some(&usable) {
            return self.fire_at(self.ui.activity.cursor());
        }
        let Some(world) = &mut self.world else { return };
        let unaimed = usable.command(None);
        if world.check(&unaimed) != Err(Refusal::NeedsTarget) {
            _ = self.play(&unaimed);
            return;
        }
        let in_range = world.cells_in_range(&usable);
        let nearest = likely_targets(&usable, world).into_iter().find(|at| in_range.contains(at));
        self.ui.activity = Activity::Aiming { usable, at: nearest.unwrap_or(world.hero().at) };
        self.explain_cursor("aim");
    }

    pub(super) fn explain_cursor(&mut self, word: &'static str) {
        self.close_screens();
        let labels = match self.ui.device {
            Device::Keyboard => [Key::Enter, Key::Escape].map(|key| self.ui.key_label(self.rules.as_deref(), key)),
            Device::Gamepad => [Button::A, Button::B].map(|button| button.label().into()),
            Device::Touch => return self.log_message(Phrase::engine("aim_by_touch")),
        };
        let [confirm, cancel] = labels.map(Phrase::verbatim);
        self.log_message(Phrase::engine(word).with("confirm", confirm).with("cancel", cancel));
    }

    pub(super) fn fire_at(&mut self, cell: Option<Pos>) {
        if let Some(command) = self.ui.activity.aimed().map(|usable| usable.command(cell)) {
            _ = self.play(&command);
        }
    }

    /// Moves the cursor while aiming or picking a goal, and otherwise moves the hero.
    pub(super) fn steer(&mut self, direction: Direction) {
        let Some(world) = self.world.as_ref().filter(|_| self.ui.activity.steers_cursor()) else {
            _ = self.play(&Command::Step(direction));
            return;
        };
        let next = self.ui.activity.cursor().unwrap_or(world.hero().at).step(direction);
        let is_in_range = |usable: &Usable| world.steps(next, world.hero().at) <= usable.aim(world.content()).range;
        if self.ui.activity.aimed().map_or(world.level().layout().bounds().contains(next), is_in_range) {
            self.ui.activity.move_cursor(next);
        }
    }

    /// Attacks the enemy under the cursor if it is in reach, or else the nearest enemy in reach.
    pub(super) fn attack_nearest(&mut self) {
        let Some(world) = &mut self.world else { return };
        let cells = self.ui.activity.cursor().into_iter().chain(world.enemy_cells());
        match cells.map(Command::Attack).find(|attack| world.check(attack).is_ok()) {
            Some(attack) => _ = self.play(&attack),
            None => self.refuse(Phrase::engine("none_in_reach")),
        }
    }

    /// Moves the cursor to the next target while aiming, and otherwise to the next thing in sight, enemies first.
    pub(super) fn look_at_next(&mut self) {
        let Some(world) = &self.world else { return };
        let cells = self.ui.activity.aimed().map_or_else(|| things_in_sight(world), |it| likely_targets(it, world));
        let current = cells.iter().position(|&pos| Some(pos) == self.ui.activity.cursor());
        cells
            .get(current.map_or(0, |index| (index + 1) % cells.len()))
            .inspect(|&&cell| self.ui.activity.move_cursor(cell));
    }
}

fn things_in_sight(world: &World) -> Vec<Pos> {
    let (level, enemies) = (world.level(), world.enemy_cells());
    let things = (level.actors().map(|actor| world.cell_to_aim_at(actor)))
        .chain(level.piles().map(|(pos, _)| pos))
        .chain(level.props().map(|(pos, _)| pos));
    let mut others: Vec<Pos> =
        things.filter(|&pos| world.is_revealed(pos) && pos != world.hero().at && !enemies.contains(&pos)).collect();
    others.sort_by_cached_key(|&pos| (world.steps(pos, world.hero().at), pos));
    others.dedup();
    [enemies, others].concat()
}
