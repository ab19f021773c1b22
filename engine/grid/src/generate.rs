//! A generator that grows a level room by room.
//!
//! Each new room hangs on an earlier one, so the level is connected by construction. The plan has no edge until it
//! is finished, so there is always space for the next room, and no setting can make generation fail.

use crate::{Cell, Direction, Grid, Layout, Pos, Random, Rect, RoomId};
use std::{collections::HashMap, ops::RangeInclusive};

#[derive(Clone, Debug)]
pub struct RoomsAndCorridors {
    pub rooms: RangeInclusive<i32>,
    /// The span of a room's floor, each way.
    pub room_size: RangeInclusive<i32>,
    /// How many joins in a hundred are corridors; the others are a doorway in a shared wall.
    pub corridor_percent: i32,
    pub corridor_length: RangeInclusive<i32>,
    /// Extra joins that close a loop, where there is space for them.
    pub loops: i32,
    /// How many cells may be bitten from a room's corner, along each wall.
    pub rounding: i32,
}

const TRIES_PER_LOOP: i32 = 40;
const BEND_PERCENT: i32 = 50;

impl RoomsAndCorridors {
    pub fn generate(&self, random: &mut Random) -> Layout {
        let mut plan = Plan::default();
        let count = random.within(self.rooms.clone()).max(1) as usize;
        let first = self.shape(random);
        plan.add_room(first);
        let mut by_corridor = self.joins(count - 1, random);
        while let Some(&corridor) = by_corridor.last() {
            if self.try_to_grow(&mut plan, corridor, random).is_some() {
                by_corridor.pop();
            }
        }
        for _ in 0..self.loops {
            (0..TRIES_PER_LOOP).find_map(|_| self.try_to_loop(&mut plan, random));
        }
        plan.finish()
    }

    /// For each join, whether it is a corridor. Dealt rather than rolled, so that a small level has both kinds.
    fn joins(&self, count: usize, random: &mut Random) -> Vec<bool> {
        let mut corridors = (count * self.corridor_percent.clamp(0, 100) as usize + 50) / 100;
        if count >= 2 && (1..100).contains(&self.corridor_percent) {
            corridors = corridors.clamp(1, count - 1);
        }
        let mut joins: Vec<bool> = (0..count).map(|join| join < corridors).collect();
        random.shuffle(&mut joins);
        joins
    }

    /// A room's floor. Corners lose less than half of each wall, so it still spans its box.
    fn shape(&self, random: &mut Random) -> Vec<Pos> {
        let mut side = || random.within(self.room_size.clone()).max(1);
        let (w, h) = (side(), side());
        let deepest = self.rounding.min((w.min(h) - 2) / 2);
        let bites = [(); 4].map(|()| random.within(0..=deepest));
        let is_floor = |pos: &Pos| {
            let (east, south) = (w - 1 - pos.x, h - 1 - pos.y);
            let from_corners = [pos.x + pos.y, east + pos.y, pos.x + south, east + south];
            from_corners.into_iter().zip(bites).all(|(distance, bite)| distance >= bite)
        };
        Rect::new(0, 0, w, h).cells().filter(is_floor).collect()
    }

    fn try_to_grow(&self, plan: &mut Plan, by_corridor: bool, random: &mut Random) -> Option<()> {
        let (_, door, mut heading) = plan.pick_exit(random)?;
        let mut passage = vec![door];
        if by_corridor {
            let length = random.within(self.corridor_length.clone()).max(1);
            let bend = (length >= 4 && random.chance(BEND_PERCENT)).then(|| random.within(2..=length - 2));
            for dug in 0..=length {
                if bend == Some(dug) {
                    heading = if random.chance(50) { heading.clockwise() } else { heading.clockwise().opposite() };
                }
                passage.push(passage.last()?.step(heading));
            }
        }
        let shape = self.shape(random);
        let entry = *random.pick(&outermost(&shape, heading.opposite()))?;
        let threshold = passage.last()?.step(heading);
        let floor: Vec<Pos> =
            shape.iter().map(|pos| pos.offset(threshold.x - entry.x, threshold.y - entry.y)).collect();
        let margin = Rect::bounding(floor.iter().copied())?.grown(1);
        let crosses_itself = passage.iter().rev().skip(1).any(|&pos| margin.contains(pos));
        if crosses_itself || !plan.is_clear(margin) || !plan.can_dig(&passage, 1) {
            return None;
        }
        plan.add_room(floor);
        plan.add_passage(&passage);
        Some(())
    }

    /// Digs straight out of a room, and keeps the tunnel if it meets a room that is not yet joined to it.
    fn try_to_loop(&self, plan: &mut Plan, random: &mut Random) -> Option<()> {
        let (room, door, heading) = plan.pick_exit(random)?;
        let ahead = std::iter::successors(Some(door), |pos| Some(pos.step(heading)));
        let longest = (*self.corridor_length.end()).max(0) as usize + 2;
        let passage: Vec<Pos> = ahead.take(longest).take_while(|&pos| plan.cell(pos) == Cell::Wall).collect();
        let last = *passage.last()?;
        let Cell::Room(other) = plan.cell(last.step(heading)) else { return None };
        let allowed = match passage.len() {
            1 => self.corridor_percent < 100,
            // Two doorways back to back are neither a door nor a corridor.
            2 => false,
            _ => self.corridor_percent > 0,
        };
        let is_new = !plan.joined.contains(&(room.min(other), room.max(other)));
        (allowed && is_new && plan.is_walled(last, heading) && plan.can_dig(&passage, 2))
            .then(|| plan.add_passage(&passage))
    }
}

/// The cells of `floor` that lie furthest toward `side`.
fn outermost(floor: &[Pos], side: Direction) -> Vec<Pos> {
    let (dx, dy) = side.delta();
    let reach = |pos: &Pos| pos.x * dx + pos.y * dy;
    let furthest = floor.iter().map(reach).max();
    floor.iter().filter(|pos| Some(reach(pos)) == furthest).copied().collect()
}

#[derive(Default)]
struct Plan {
    open: HashMap<Pos, Cell>,
    floors: Vec<Vec<Pos>>,
    boxes: Vec<Rect>,
    joined: Vec<(RoomId, RoomId)>,
}

impl Plan {
    fn cell(&self, pos: Pos) -> Cell {
        self.open.get(&pos).copied().unwrap_or_default()
    }

    fn is_clear(&self, area: Rect) -> bool {
        self.boxes.iter().all(|room| room.overlap(area).cells().next().is_none())
            && area.cells().all(|pos| self.cell(pos) == Cell::Wall)
    }

    /// Whether a doorway at `door` would have wall on both sides.
    fn is_walled(&self, door: Pos, heading: Direction) -> bool {
        let side = heading.clockwise();
        [door, door.step(side), door.step(side.opposite())].into_iter().all(|pos| self.cell(pos) == Cell::Wall)
    }

    /// Whether the passage touches nothing but the rooms at its `open_ends` (1: the start, 2: both).
    fn can_dig(&self, passage: &[Pos], open_ends: usize) -> bool {
        let mut buried = passage.iter().skip(1).take(passage.len().saturating_sub(open_ends));
        buried.all(|&pos| self.is_clear(Rect::around(pos, 1)))
    }

    /// A place for a doorway in the wall of some room, and the way out through it.
    fn pick_exit(&self, random: &mut Random) -> Option<(RoomId, Pos, Direction)> {
        let room = random.index(self.floors.len())?;
        let heading = *random.pick(&Direction::ALL)?;
        let door = random.pick(&outermost(&self.floors[room], heading))?.step(heading);
        self.is_walled(door, heading).then_some((RoomId(room as u16), door, heading))
    }

    fn add_room(&mut self, floor: Vec<Pos>) {
        let room = Cell::Room(RoomId(self.floors.len() as u16));
        self.open.extend(floor.iter().map(|&pos| (pos, room)));
        self.boxes.extend(Rect::bounding(floor.iter().copied()));
        self.floors.push(floor);
    }

    fn add_passage(&mut self, passage: &[Pos]) {
        let mut rooms = Vec::new();
        for (index, &pos) in passage.iter().enumerate() {
            let is_end = index == 0 || index + 1 == passage.len();
            self.open.insert(pos, if is_end { Cell::Doorway } else { Cell::Corridor });
            rooms.extend(pos.neighbours().into_iter().filter_map(|next| match self.cell(next) {
                Cell::Room(room) => Some(room),
                _ => None,
            }));
        }
        if let [a, b] = rooms[..] {
            self.joined.push((a.min(b), a.max(b)));
        }
    }

    /// Moves the plan so that one ring of wall surrounds it.
    fn finish(self) -> Layout {
        let bounds = Rect::bounding(self.open.keys().copied()).unwrap_or_default().grown(1);
        let mut cells = Grid::filled(bounds.size(), Cell::Wall);
        for (pos, cell) in self.open {
            cells.set(pos.offset(-bounds.x, -bounds.y), cell);
        }
        let moved = |room: &Rect| Rect { x: room.x - bounds.x, y: room.y - bounds.y, ..*room };
        Layout::new(cells, self.boxes.iter().map(moved).collect())
    }
}
