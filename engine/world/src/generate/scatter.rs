//! Filling a finished draft with its keys, enemies, residents, props and patches.

use super::{
    Blueprint, Palette,
    steps::{Drafter, Flaw},
};
use delvers_content::{
    Content, Ref,
    defs::{ActorDef, BossRoom, LevelDef, PropDef, TerrainDef},
};
use delvers_grid::{Pos, Random, Rect};
use delvers_levelgen::{Finished, Footing, Spots};
use std::collections::BTreeSet;

/// Returns the level's blueprint, and how many actors found no room.
pub(super) fn fill(
    def: &LevelDef,
    drafter: Drafter,
    level: Finished,
    random: &mut Random,
) -> Result<(Blueprint, usize), Flaw> {
    let Drafter { draft, mut palette, printed, locking_step, .. } = drafter;
    let rules = palette.rules.clone();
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
    marks.sort_by_key(|(_, mark)| mark.number);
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
    let mut scatter = Scatter { def, content, blueprint, spots, random, left_out: 0 };
    scatter.place_enemies();
    // A set piece keeps only the contents that it was drawn with.
    scatter.spots.close(|pos| draft.is_protected(pos));
    scatter.place_residents();
    scatter.place_props();
    scatter.place_patches(&mut palette);
    let Scatter { blueprint, left_out, .. } = scatter;
    Ok((Blueprint { layout: level.layout, regions: level.regions, ..blueprint }, left_out))
}

struct Scatter<'a> {
    def: &'a LevelDef,
    content: &'a Content,
    blueprint: Blueprint,
    spots: Spots<'a>,
    random: &'a mut Random,
    left_out: usize,
}

impl Scatter<'_> {
    fn place_enemies(&mut self) {
        let drawn =
            self.blueprint.actors.iter().filter(|(_, def)| self.content.is_hostile_kind(&self.content[def])).count();
        if let Some(boss) = &self.def.boss {
            let mut dice = self.random.branch("boss room");
            let spot = self.spots.take_boss_spot(|distance, cells| match self.def.boss_room {
                BossRoom::Furthest => distance.into(),
                BossRoom::Nearest => -i64::from(distance),
                BossRoom::Largest => cells as i64,
                BossRoom::Random => dice.within(0..=i32::MAX).into(),
            });
            self.place_actor(boss, spot);
        }
        for _ in drawn..self.def.enemies.get() as usize {
            let kind = self.random.weighted(self.def.spawns.iter().map(|(kind, weight)| (kind, weight.get() as u32)));
            match (kind, self.spots.take_enemy_spot()) {
                (Some(kind), spot) => self.place_actor(kind, spot),
                (None, _) => self.left_out += 1,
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
        for (resident, count) in &self.def.residents {
            for _ in 0..count.get() {
                let spot = self.spots.take_resident_spot(|pos| !self.blueprint.terrains.contains_key(&pos));
                self.place_actor(resident, spot);
            }
        }
    }

    fn place_props(&mut self) {
        for (prop, count) in &self.def.props {
            let is_obstacle = self.content[prop].solid || self.content[prop].avoid;
            let spots = (0..self.random.within(count.range())).map_while(|_| self.spots.take_prop_spot(is_obstacle));
            self.blueprint.props.extend(spots.map(|pos| (pos, prop.clone())));
        }
    }

    fn place_patches(&mut self, palette: &mut Palette) {
        let Self { content, blueprint, spots, random, .. } = self;
        for (id, count) in &self.def.patches {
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
