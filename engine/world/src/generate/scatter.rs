//! Filling a finished draft with its keys, enemies, residents, props and patches.

use super::{
    Blueprint, Palette,
    recipe::Recipe,
    steps::{Drafter, Flaw},
};
use crate::loot::draw_loot;
use delvers_content::{
    Content, Ref,
    defs::{ActorDef, BossRoom, LevelDef, PropDef, TerrainDef},
};
use delvers_grid::{Pos, Random, Rect};
use delvers_levelgen::{Finished, Footing, Spots};
use std::{collections::BTreeSet, iter::repeat_n};

/// Returns the level's blueprint, and how many actors found no room.
pub(super) fn fill(
    recipe: &Recipe<'_>,
    drafter: Drafter,
    level: Finished,
    random: &mut Random,
) -> Result<(Blueprint, usize), Flaw> {
    let Drafter { draft, mut palette, printed, locking_step, lair, .. } = drafter;
    let (rules, def) = (palette.rules.clone(), recipe.level);
    let (content, terrains) = (rules.content(), palette.terrains_of(&draft));
    let mut blueprint = Blueprint { start: level.start, terrains, printed, ..Blueprint::default() };
    for &(number, site) in draft.pieces() {
        let room = palette.piece(number);
        let floor = Rect::bounding(content[room].map.floor.iter().copied()).unwrap_or_default();
        blueprint
            .paintings
            .extend(content.painting_of(room).map(|it| (it.id.clone(), site.corner().offset(-floor.x, -floor.y))));
    }
    let mut marks: Vec<_> = draft.marks().collect();
    marks.sort_by_cached_key(|(_, mark)| mark.number);
    marks.iter().for_each(|&(pos, mark)| blueprint.put(pos, palette.placed(mark).clone()));
    let marked: BTreeSet<Pos> = marks.into_iter().map(|(pos, _)| pos).collect();
    let mut spots = Spots::new(&level, |pos| marked.contains(&pos), random);
    for solution in level.locks.iter().filter_map(|lock| lock.solution) {
        let is_allowed = |pos| level.before_locks.at(pos) && !draft.is_protected(pos);
        let spot = spots
            .take_key_spot(solution.is_solid, is_allowed)
            .ok_or_else(|| Flaw::NoSpotForSolution(locking_step.clone()))?;
        blueprint.put(spot, palette.placed(solution).clone());
    }
    let is_bare = |pos: Pos| !marked.contains(&pos) && draft.footing(pos) == Footing::Firm;
    let throne = def.boss.as_ref().and_then(|boss| middle_of_lair(&lair, content[boss].size.get(), is_bare));
    spots.close(|pos| lair.contains(&pos));
    let mut scatter = Scatter { def, recipe, content, blueprint, spots, random, left_out: 0 };
    scatter.place_enemies(throne);
    // A set piece keeps only the contents that it was drawn with.
    scatter.spots.close(|pos| draft.is_protected(pos));
    scatter.place_residents();
    scatter.place_props();
    scatter.place_loot(palette.depth);
    scatter.place_patches(&mut palette);
    let Scatter { blueprint, left_out, .. } = scatter;
    Ok((Blueprint { layout: level.layout, regions: level.regions, ..blueprint }, left_out))
}

/// Returns the top left cell of the bare square of `size` that is nearest to the middle of a lair.
fn middle_of_lair(floor: &[Pos], size: i32, is_bare: impl Fn(Pos) -> bool) -> Option<Pos> {
    let bounds = Rect::bounding(floor.iter().copied())?;
    let middle = bounds.corner().offset((bounds.w - size) / 2, (bounds.h - size) / 2);
    let fits = |&corner: &Pos| Rect::square(corner, size).cells().all(|pos| floor.contains(&pos) && is_bare(pos));
    floor.iter().copied().filter(fits).min_by_key(|corner| corner.distance_squared(middle))
}

struct Scatter<'a> {
    def: &'a LevelDef,
    recipe: &'a Recipe<'a>,
    content: &'a Content,
    blueprint: Blueprint,
    spots: Spots<'a>,
    random: &'a mut Random,
    left_out: usize,
}

impl Scatter<'_> {
    /// The boss stands on `throne`, if it has a lair.
    fn place_enemies(&mut self, throne: Option<Pos>) {
        let drawn =
            self.blueprint.actors.iter().filter(|(_, def)| self.content.is_hostile_kind(&self.content[def])).count();
        if let Some(boss) = &self.def.boss {
            let mut dice = self.random.branch("boss room");
            let rank = |distance: u32, cells| match self.def.boss_room {
                BossRoom::Furthest => distance.into(),
                BossRoom::Nearest => -i64::from(distance),
                BossRoom::Largest => cells as i64,
                BossRoom::Random => dice.within(0..=i32::MAX).into(),
            };
            let spot = throne.or_else(|| self.spots.take_boss_spot(rank));
            self.place_actor(boss, spot);
        }
        let mut wanted = self.recipe.enemies().saturating_sub(drawn);
        let spawns = self.recipe.weights(&self.def.spawns, |it| &it.spawns);
        while wanted > 0 {
            wanted -= 1;
            let kind = self.random.weighted(spawns.iter().map(|(&kind, &weight)| (kind, weight)));
            let spot = self.spots.take_enemy_spot();
            let Some((kind, at)) = kind.zip(spot) else {
                self.left_out += 1;
                continue;
            };
            self.place_actor(kind, spot);
            let escort = self.content[kind].escort.iter().flat_map(|(id, count)| repeat_n(id, count.get() as usize));
            for member in escort.take(wanted) {
                let Some(spot) = self.spots.take_spot_near(at) else { break };
                self.place_actor(member, Some(spot));
                wanted -= 1;
            }
        }
        self.spots.reshuffle(self.random);
    }

    fn place_actor(&mut self, def: &Ref<ActorDef>, spot: Option<Pos>) {
        match spot {
            Some(pos) => self.blueprint.actors.push((pos, def.clone())),
            None => self.left_out += 1,
        }
    }

    fn place_residents(&mut self) {
        for (resident, count) in self.recipe.entries(&self.def.residents, |it| &it.residents) {
            for _ in 0..count.get() {
                let spot = self.spots.take_resident_spot(|pos| !self.blueprint.terrains.contains_key(&pos));
                self.place_actor(resident, spot);
            }
        }
    }

    fn place_props(&mut self) {
        for (prop, count) in self.recipe.entries(&self.def.props, |it| &it.props) {
            let is_obstacle = self.content[prop].solid || self.content[prop].avoid;
            let spots = (0..self.random.within(count.range())).map_while(|_| self.spots.take_prop_spot(is_obstacle));
            self.blueprint.props.extend(spots.map(|pos| (pos, prop.clone())));
        }
    }

    fn place_loot(&mut self, depth: i32) {
        for (table, count) in self.recipe.variants.iter().flat_map(|variant| &variant.loot) {
            for _ in 0..self.random.within(count.range()) {
                let item = draw_loot(table, depth, self.content, self.random);
                self.blueprint.items.extend(item.and_then(|item| Some((self.spots.take_prop_spot(false)?, item))));
            }
        }
    }

    fn place_patches(&mut self, palette: &mut Palette) {
        let Self { content, blueprint, spots, random, .. } = self;
        for (id, count) in self.recipe.entries(&self.def.patches, |it| &it.patches) {
            let terrain = content.all::<TerrainDef>().get_key_value(id.0.as_str()).map(|(id, _)| id);
            let prop = content.all::<PropDef>().get_key_value(id.0.as_str()).filter(|_| terrain.is_none());
            let is_obstacle = terrain.is_some_and(|it| palette.paint(it).footing != Footing::Firm)
                || prop.is_some_and(|it| it.1.avoid);
            for _ in 0..random.within(count.range()) {
                // Terrain that is in the way keeps clear of props and actors, so that the hero can walk up to each.
                let is_taken =
                    |pos| blueprint.props.contains_key(&pos) || blueprint.actors.iter().any(|(at, _)| *at == pos);
                let would_shut_in =
                    |pos: Pos| is_obstacle && terrain.is_some() && pos.neighbours().into_iter().any(is_taken);
                let is_covered = |pos| {
                    blueprint.props.contains_key(&pos) || blueprint.terrains.contains_key(&pos) || would_shut_in(pos)
                };
                for pos in spots.grow_patch(is_obstacle, is_covered, random) {
                    blueprint.terrains.extend(terrain.map(|terrain| (pos, terrain.clone())));
                    blueprint.props.extend(prop.map(|(prop, _)| (pos, prop.clone())));
                }
            }
        }
    }
}
