//! Choosing the cells for a generated level's enemies, residents, props and patches.

use crate::Finished;
use delvers_grid::{Compass, FlowMap, Grid, Layout, Pos, Random, RoomId};
use std::{collections::BTreeSet, ops::RangeInclusive};

const PATCH_CELLS: RangeInclusive<i32> = 4..=9;
/// The eight cells around a cell, clockwise.
const RING: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The free cells of a finished layout. Each `take_` method hands out cells, and never the same one twice.
pub struct Spots<'a> {
    layout: &'a Layout,
    start: Pos,
    /// The cells that the hero can safely cross.
    safe: &'a Grid<bool>,
    /// The free cells, in random order. Every cell is as likely as any other, so large rooms get more.
    spots: Vec<Pos>,
    /// The rooms that get no enemies: the first, and those that can be seen from the start.
    calm_rooms: Vec<RoomId>,
    /// The cells handed out to things that block the way, or that the hero will want to walk round.
    obstacles: BTreeSet<Pos>,
}

impl<'a> Spots<'a> {
    /// Collects and shuffles the free cells. `is_occupied` marks cells that are taken, as by a set piece's furniture.
    pub fn new(level: &'a Finished, is_occupied: impl Fn(Pos) -> bool, random: &mut Random) -> Self {
        let Finished { layout, start, safe, .. } = level;
        // Keep the cells next to doorways and to the start free, so that the hero has room to step in.
        let is_spot =
            |&pos: &Pos| layout.room_at(pos).is_some() && !layout.is_beside_doorway(pos) && pos.steps_to(*start) > 1;
        let mut spots: Vec<Pos> = level.usable.cells_set().filter(is_spot).filter(|&pos| !is_occupied(pos)).collect();
        random.shuffle(&mut spots);
        Self { layout, start: *start, safe, spots, calm_rooms: level.calm_rooms.clone(), obstacles: BTreeSet::new() }
    }

    fn is_in_first_room(&self, pos: Pos) -> bool {
        self.layout.room_at(pos) == self.layout.room_at(self.start)
    }

    fn is_calm(&self, pos: Pos) -> bool {
        self.layout.room_at(pos).is_some_and(|room| self.calm_rooms.contains(&room))
    }

    /// Takes the spot nearest to the middle of the room that `rank` rates highest, given its distance and its cells.
    pub fn take_boss_spot(&mut self, mut rank: impl FnMut(u32, usize) -> i64) -> Option<Pos> {
        let layout = self.layout;
        let flow = FlowMap::toward(Compass::Four, self.start, layout.size(), |pos| layout.is_open(pos));
        let merit = |&room: &RoomId| {
            let (distance, cells) = (flow.distance(layout.middle_of(room)), layout.room_cells(room).count());
            distance.map(|distance| (!self.calm_rooms.contains(&room), rank(distance, cells)))
        };
        let lair = layout.middle_of((0..layout.rooms().len()).map(|room| RoomId(room as u16)).max_by_key(merit)?);
        let candidates = (0..self.spots.len()).filter(|&index| !self.is_calm(self.spots[index]));
        let nearest = candidates.min_by_key(|&index| self.spots[index].steps_to(lair))?;
        Some(self.spots.remove(nearest))
    }

    /// Takes any spot outside the rooms that the hero starts in or can see.
    pub fn take_enemy_spot(&mut self) -> Option<Pos> {
        let index = self.spots.iter().rposition(|&pos| !self.is_calm(pos))?;
        Some(self.spots.remove(index))
    }

    /// Takes the spot that is nearest to `leader`, in the same room.
    pub fn take_spot_near(&mut self, leader: Pos) -> Option<Pos> {
        let room = self.layout.room_at(leader);
        let in_room = (0..self.spots.len()).filter(|&index| self.layout.room_at(self.spots[index]) == room);
        let nearest = in_room.min_by_key(|&index| self.spots[index].distance_squared(leader))?;
        Some(self.spots.remove(nearest))
    }

    /// Shuffles the spots that are left. Taking enemy spots leaves those of the first room bunched at the end.
    pub fn reshuffle(&mut self, random: &mut Random) {
        // The order before the shuffle is part of what a seed gives, so it must stay as it is.
        let (layout, first) = (self.layout, self.layout.room_at(self.start));
        self.spots.sort_by_key(|&pos| layout.room_at(pos) == first);
        random.shuffle(&mut self.spots);
    }

    /// Hands out no more of these spots.
    pub fn close(&mut self, is_closed: impl Fn(Pos) -> bool) {
        self.spots.retain(|&pos| !is_closed(pos));
    }

    /// Takes a spot that `is_allowed`, away from the start if possible. An obstacle's can be walked around.
    pub fn take_key_spot(&mut self, is_obstacle: bool, is_allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let fits =
            |&index: &usize| is_allowed(self.spots[index]) && (!is_obstacle || self.can_go_round(self.spots[index]));
        let fitting = || (0..self.spots.len()).filter(fits);
        let best = fitting().find(|&index| !self.is_calm(self.spots[index])).or_else(|| fitting().next())?;
        self.obstacles.extend(is_obstacle.then_some(self.spots[best]));
        Some(self.spots.remove(best))
    }

    /// Takes a spot that can be walked around, in the first room if possible, and on a cell that `is_plain`.
    pub fn take_resident_spot(&mut self, is_plain: impl Fn(Pos) -> bool) -> Option<Pos> {
        let fitting = (0..self.spots.len()).filter(|&index| self.can_go_round(self.spots[index]));
        let best =
            fitting.min_by_key(|&index| (!self.is_in_first_room(self.spots[index]), !is_plain(self.spots[index])))?;
        self.obstacles.insert(self.spots[best]);
        Some(self.spots.remove(best))
    }

    /// Takes any spot or, for an obstacle, one that can be walked around.
    pub fn take_prop_spot(&mut self, is_obstacle: bool) -> Option<Pos> {
        let index = self.spots.iter().rposition(|&pos| !is_obstacle || self.can_go_round(pos))?;
        self.obstacles.extend(is_obstacle.then_some(self.spots[index]));
        Some(self.spots.remove(index))
    }

    /// Grows a patch from a random spot, over the spots that `is_covered` does not claim for an earlier patch.
    ///
    /// A patch of obstacles always leaves a way round. Patches come last, since their cells stay among the spots.
    pub fn grow_patch(&mut self, is_obstacle: bool, is_covered: impl Fn(Pos) -> bool, random: &mut Random) -> Vec<Pos> {
        let mut edge: Vec<Pos> = random.pick(&self.spots).copied().into_iter().collect();
        let (size, mut patch) = (random.within(PATCH_CELLS) as usize, Vec::new());
        while let Some(index) = random.index(edge.len()).filter(|_| patch.len() < size) {
            let pos = edge.swap_remove(index);
            let is_free = !patch.contains(&pos) && !is_covered(pos) && self.spots.contains(&pos);
            if is_free && (!is_obstacle || self.stays_joined(pos)) {
                self.obstacles.extend(is_obstacle.then_some(pos));
                edge.extend(pos.neighbours());
                patch.push(pos);
            }
        }
        patch
    }

    /// Whether the safe cells around `pos` still join up without it. If they do, an obstacle there cuts nothing off.
    fn stays_joined(&self, pos: Pos) -> bool {
        let is_open = |index: usize| {
            let next = pos.offset(RING[index % RING.len()].0, RING[index % RING.len()].1);
            self.safe.at(next) && !self.obstacles.contains(&next)
        };
        (0..RING.len()).filter(|&index| !is_open(index) && is_open(index + 1)).count() <= 1
    }

    /// Whether an obstacle at `pos` cuts nothing off and touches no other, so that the hero can walk up to each.
    fn can_go_round(&self, pos: Pos) -> bool {
        RING.iter().all(|&(dx, dy)| !self.obstacles.contains(&pos.offset(dx, dy))) && self.stays_joined(pos)
    }
}
