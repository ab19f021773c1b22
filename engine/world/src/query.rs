//! Questions about the world that scripts, screens and bots all ask.

use crate::{
    Actor, ActorId, World,
    script::{Facts, Rule, charge},
};
use delvers_content::defs::EffectDef;
use delvers_grid::{FlowMap, Grid, Pos, Rect, field_of_view, line_of_sight, path_to_nearest};
use std::{collections::BTreeSet, sync::Arc};

/// From inside a cloud only the cells around can be made out.
const SIGHT_IN_CLOUD: u32 = 2;

/// What a route would rather not cross, the worst last.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    #[default]
    None,
    Hazard,
    Creature,
    WayOut,
}

fn is_hazardous(effect: &EffectDef) -> bool {
    effect.avoid || effect.warning
}

impl World {
    /// Whoever stands there, even if about to die.
    pub fn actor_at(&self, pos: Pos) -> Option<&Actor> {
        self.actor(self.index.occupants.at(pos)?)
    }

    /// Neither wall nor a solid prop. Someone may be standing there.
    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.index.walkable.at(pos)
    }

    #[inline]
    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_walkable(pos) && self.index.occupants.at(pos).is_none()
    }

    /// Whether the hero sees the cell now.
    #[inline]
    pub fn is_visible(&self, pos: Pos) -> bool {
        self.index.visible.at(pos)
    }

    /// Whether the hero could see someone standing on the cell. The edge of a cloud shows, but not who is in it.
    #[inline]
    pub fn is_revealed(&self, pos: Pos) -> bool {
        self.is_unclouded(pos) && !self.index.hiding_places.contains(&pos)
    }

    fn is_unclouded(&self, pos: Pos) -> bool {
        self.is_visible(pos) && (!self.is_opaque(pos) || pos.distance_squared(self.hero().at) <= SIGHT_IN_CLOUD)
    }

    /// The enemies that the hero sees, nearest first.
    pub fn enemies_in_sight(&self) -> Vec<&Actor> {
        let in_sight = |actor: &&Actor| self.is_revealed(actor.at) && actor.is_hostile(self.content());
        let mut enemies: Vec<&Actor> = self.level().actors().filter(in_sight).collect();
        enemies.sort_by_key(|enemy| (enemy.at.steps_to(self.hero().at), enemy.at));
        enemies
    }

    /// Whether the hero knows of a reason to keep off the cell.
    pub fn is_hazard(&self, pos: Pos) -> bool {
        let (level, content) = (self.level(), self.content());
        let mut effects = level.areas().iter().filter(|area| area.covers(pos)).map(|area| &content[&area.effect]);
        level.prop_at(pos).is_some_and(|prop| content[&prop.def].avoid) || effects.any(is_hazardous)
    }

    /// The hero's way to the nearest goal, over cells that the player has seen: round hazards and creatures if there
    /// is such a way, and otherwise through them. The last cell may be anything.
    pub fn route(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let (level, obstacles) = (self.level(), self.obstacles());
        [Obstacle::None, Obstacle::Hazard, Obstacle::Creature].into_iter().find_map(|worst| {
            let is_open = |pos| self.is_walkable(pos) && obstacles.at(pos) <= worst && level.is_seen(pos);
            path_to_nearest(self.hero().at, level.layout().size(), |pos| is_open(pos) || is_goal(pos), &is_goal)
        })
    }

    fn obstacles(&self) -> Grid<Obstacle> {
        let (level, content) = (self.level(), self.content());
        let mut obstacles = Grid::filled(level.layout().size(), Obstacle::None);
        let mut mark = |pos, obstacle: Obstacle| obstacles.set(pos, obstacle.max(obstacles.at(pos)));
        for area in level.areas().iter().filter(|area| is_hazardous(&content[&area.effect])) {
            area.cells.iter().for_each(|&pos| mark(pos, Obstacle::Hazard));
        }
        for (pos, prop) in level.props().filter(|&(pos, _)| self.is_walkable(pos) && level.is_seen(pos)) {
            match &content[&prop.def] {
                def if def.leads_to.is_some() => mark(pos, Obstacle::WayOut),
                def if def.avoid => mark(pos, Obstacle::Hazard),
                _ => {}
            }
        }
        // Someone who never moves is remembered out of sight. Otherwise the best way would change from step to step.
        let is_known = |actor: &&Actor| self.is_revealed(actor.at) || !(actor.awake || actor.is_hostile(content));
        level.actors().filter(is_known).for_each(|actor| mark(actor.at, Obstacle::Creature));
        obstacles
    }

    /// Whether the cell is known floor beside the unknown.
    pub fn is_frontier(&self, pos: Pos) -> bool {
        let level = self.level();
        let is_unknown = |next: Pos| !level.is_seen(next) && level.layout().bounds().contains(next);
        self.is_walkable(pos) && level.is_seen(pos) && pos.neighbours().into_iter().any(is_unknown)
    }

    /// The open cells within `radius` of `centre` each way that can be reached from it without passing a wall.
    pub fn square(&self, centre: Pos, radius: i32) -> Vec<Pos> {
        let (layout, bounds) = (self.level().layout(), Rect::around(centre, radius));
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![centre]);
        while let Some(pos) = waiting.pop() {
            if layout.is_open(pos) && bounds.contains(pos) && reached.insert(pos) {
                waiting.extend(pos.neighbours());
            }
        }
        reached.into_iter().collect()
    }

    pub(crate) fn is_opaque(&self, pos: Pos) -> bool {
        self.index.opaque.get(pos).is_none_or(|&opaque| opaque)
    }

    /// Whether nothing blocks the view between two cells, however far apart.
    pub(crate) fn is_clear_between(&self, from: Pos, to: Pos) -> bool {
        let bounds = self.level().layout().bounds();
        if !bounds.contains(from) || !bounds.contains(to) {
            return false;
        }
        charge(from.distance_squared(to) as usize / 16);
        let in_cloud = self.is_opaque(from) || self.is_opaque(to);
        (!in_cloud || from.distance_squared(to) <= SIGHT_IN_CLOUD) && line_of_sight(from, to, |pos| self.is_opaque(pos))
    }

    /// The hero needs light too, and sees nothing in a room never entered.
    pub(crate) fn sees(&mut self, viewer: ActorId, pos: Pos) -> bool {
        let Some(from) = self.actor(viewer).map(|viewer| viewer.at) else { return false };
        let is_lit =
            viewer != ActorId::HERO || (!self.level().is_unexplored(pos) && from.distance_squared(pos) <= self.light());
        is_lit && self.is_clear_between(from, pos)
    }

    fn light(&mut self) -> u32 {
        let usual = i64::from(self.content().game().sight.get());
        self.rule(Rule::Sight, ActorId::HERO, usual, Facts::none).clamp(0, u32::MAX.into()) as u32
    }

    pub(crate) fn look_around(&mut self) {
        let origin = self.hero().at;
        let light = if self.is_opaque(origin) { self.light().min(SIGHT_IN_CLOUD) } else { self.light() };
        let mut visible = Grid::filled(self.level().layout().size(), false);
        let mut lit = Vec::new();
        let is_hidden = |pos| self.level().is_unexplored(pos);
        field_of_view(
            origin,
            light,
            |pos| self.is_opaque(pos) || is_hidden(pos),
            |pos| lit.extend((!is_hidden(pos)).then_some(pos)),
        );
        for pos in lit {
            visible.set(pos, true);
            self.state.level.seen.set(pos, true);
        }
        let others = self.level().actors().filter(|actor| actor.id != ActorId::HERO && visible.at(actor.at));
        let others: Vec<(ActorId, Pos)> = others.map(|actor| (actor.id, actor.at)).collect();
        self.index.hiding_places = others.into_iter().filter(|&(id, _)| self.is_hidden(id)).map(|(_, at)| at).collect();
        self.index.visible = visible;
    }

    pub(crate) fn is_hidden(&mut self, id: ActorId) -> bool {
        self.rule(Rule::Hidden, id, false, Facts::none)
    }

    pub(crate) fn flow_to(&mut self, goal: Pos) -> Arc<FlowMap> {
        if let Some(flow) = self.index.flow.as_ref().filter(|flow| flow.goal() == goal) {
            return flow.clone();
        }
        let flow = Arc::new(FlowMap::toward(goal, self.level().layout().size(), |pos| self.is_walkable(pos)));
        self.index.flow.insert(flow).clone()
    }

    /// What a search of the whole level costs a script.
    pub(crate) fn charge_for_search(&self) {
        let size = self.level().layout().size();
        charge((size.w * size.h) as usize / 32);
    }

    /// The free cell that is nearest on foot.
    pub(crate) fn nearest_free(&self, pos: Pos, is_suitable: impl Fn(Pos) -> bool) -> Option<Pos> {
        let is_goal = |pos| self.is_free(pos) && is_suitable(pos);
        if is_goal(pos) {
            return Some(pos);
        }
        self.charge_for_search();
        path_to_nearest(pos, self.level().layout().size(), |pos| self.is_walkable(pos), is_goal)?.pop()
    }
}
