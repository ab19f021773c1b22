//! The shape `rooms`, which grows a level room by room.
//!
//! Each new room is attached to an earlier one, so the level is connected by construction. The plan is unbounded
//! until it is finished, so there is always space for the next room.

use crate::{Draft, Footprint, SetPiece, Shape};
use delvers_grid::{Cell, Direction, Grid, Layout, Pos, Random, Rect, RoomId, Size};
use std::{collections::HashMap, ops::RangeInclusive};

/// Rooms that are joined by doorways and corridors.
#[derive(Clone, Debug)]
pub struct RoomsAndCorridors {
    pub rooms: RangeInclusive<i32>,
    /// The range of a room's width and height, in cells.
    pub room_size: RangeInclusive<i32>,
    /// The percentage of connections that are corridors. The others are a doorway in a shared wall.
    pub corridor_percent: i32,
    pub corridor_length: RangeInclusive<i32>,
    /// How many extra connections to attempt. Each one closes a loop.
    pub loops: i32,
    /// The most cells that can be cut from a room's corner, along each wall.
    pub rounding: i32,
    /// Room shapes with their weights. Without any, rooms are rounded.
    pub shapes: Vec<(Shape, u32)>,
}

/// How often to try to place one room. Only a set piece with few entries needs more than a handful of tries.
const TRIES_PER_ROOM: i32 = 2_000;
const TRIES_PER_LOOP: i32 = 40;
const BEND_PERCENT: i32 = 50;

impl RoomsAndCorridors {
    /// Digs the rooms in the middle of `area`, with set pieces among them. Without an area, the draft takes their size.
    pub fn dig(&self, draft: &mut Draft, area: Option<Rect>, set_pieces: &[SetPiece], random: &mut Random) {
        let (layout, placed) = self.generate(set_pieces, area.map(|area| area.grown(1).size()), random);
        let corner = match area {
            Some(area) => area.grown(1).centre().offset(-layout.size().w / 2, -layout.size().h / 2),
            None => {
                *draft = Draft::solid(layout.size());
                Pos::default()
            }
        };
        let rooms: Vec<Cell> = layout.rooms().iter().map(|_| draft.new_room()).collect();
        for pos in layout.open_cells() {
            let cell = layout.room_at(pos).map_or(layout.cell(pos), |room| rooms[usize::from(room.0)]);
            draft.set_cell(pos.offset(corner.x, corner.y), cell);
        }
        for (piece, room) in set_pieces.iter().zip(placed).filter_map(|(piece, room)| Some((piece, room?))) {
            let at = layout.rooms()[usize::from(room.0)].corner();
            draft.furnish(piece, at.offset(corner.x, corner.y));
        }
        draft.suggest_start(layout.middle_of(RoomId(0)).offset(corner.x, corner.y));
    }

    /// Generates a layout of at most `largest` cells. Also returns the room that each set piece became, if it fitted.
    fn generate(
        &self,
        set_pieces: &[SetPiece],
        largest: Option<Size>,
        random: &mut Random,
    ) -> (Layout, Vec<Option<RoomId>>) {
        let mut plan = Plan { largest, ..Plan::default() };
        let count = random.within(self.rooms.clone()).max(1) as usize;
        plan.add_room(self.footprint(random));
        let mut order: Vec<usize> = (0..count - 1).collect();
        random.shuffle(&mut order);
        let mut placed = vec![None; set_pieces.len()];
        for (by_corridor, piece) in self.joins(count - 1, random).into_iter().zip(order) {
            let mut grow = |piece: Option<&Footprint>| {
                (0..TRIES_PER_ROOM).find_map(|_| {
                    let footprint = piece.cloned().unwrap_or_else(|| self.footprint(random));
                    self.try_to_grow(&mut plan, &footprint, by_corridor, random)
                })
            };
            match set_pieces.get(piece).and_then(|piece| grow(Some(&piece.footprint))) {
                Some(room) => placed[piece] = Some(room),
                None if grow(None).is_none() && largest.is_some() => break,
                None => {}
            }
        }
        for _ in 0..self.loops {
            (0..TRIES_PER_LOOP).find_map(|_| self.try_to_loop(&mut plan, random));
        }
        (plan.finish(), placed)
    }

    /// Decides which connections are corridors. Shuffles a fixed share, so that even a small level has both kinds.
    fn joins(&self, count: usize, random: &mut Random) -> Vec<bool> {
        let mut corridors = (count * self.corridor_percent.clamp(0, 100) as usize + 50) / 100;
        if count >= 2 && (1..100).contains(&self.corridor_percent) {
            corridors = corridors.clamp(1, count - 1);
        }
        let mut joins: Vec<bool> = (0..count).map(|join| join < corridors).collect();
        random.shuffle(&mut joins);
        joins
    }

    fn footprint(&self, random: &mut Random) -> Footprint {
        let [w, h] = [(); 2].map(|()| random.within(self.room_size.clone()).max(1));
        random.weighted(self.shapes.iter().copied()).unwrap_or(Shape::Rounded).footprint(w, h, self.rounding, random)
    }

    fn try_to_grow(
        &self,
        plan: &mut Plan,
        footprint: &Footprint,
        by_corridor: bool,
        random: &mut Random,
    ) -> Option<RoomId> {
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
        let entry = *random.pick(&footprint.entries(heading.opposite()))?;
        let threshold = passage.last()?.step(heading);
        let footprint = footprint.moved(threshold.x - entry.x, threshold.y - entry.y);
        let margin = Rect::bounding(footprint.floor.iter().copied())?.grown(1);
        let crosses_itself = passage.iter().rev().skip(1).any(|&pos| margin.contains(pos));
        if crosses_itself
            || !plan.has_space_for(margin, &passage)
            || !plan.is_clear(margin)
            || !plan.can_dig(&passage, 1)
        {
            return None;
        }
        let room = plan.add_room(footprint);
        plan.add_passage(&passage);
        Some(room)
    }

    /// Digs straight out of a room, and keeps the tunnel if it meets a room that is not yet joined to it.
    fn try_to_loop(&self, plan: &mut Plan, random: &mut Random) -> Option<()> {
        let (room, door, heading) = plan.pick_exit(random)?;
        let ahead = std::iter::successors(Some(door), |pos| Some(pos.step(heading)));
        let longest = (*self.corridor_length.end()).max(0) as usize + 2;
        let passage: Vec<Pos> = ahead.take(longest).take_while(|&pos| plan.cell(pos) == Cell::Wall).collect();
        let last = *passage.last()?;
        let Cell::Room(other) = plan.cell(last.step(heading)) else { return None };
        plan.footprints[usize::from(other.0)]
            .entries(heading.opposite())
            .iter()
            .find(|&&entry| entry == last.step(heading))?;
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

#[derive(Default)]
struct Plan {
    /// The size that the plan must keep within, with its ring of wall.
    largest: Option<Size>,
    open: HashMap<Pos, Cell>,
    footprints: Vec<Footprint>,
    boxes: Vec<Rect>,
    /// The box around everything that is dug, with its ring of wall.
    extent: Rect,
    joined: Vec<(RoomId, RoomId)>,
}

impl Plan {
    fn cell(&self, pos: Pos) -> Cell {
        self.open.get(&pos).copied().unwrap_or_default()
    }

    fn has_space_for(&self, room: Rect, passage: &[Pos]) -> bool {
        self.largest.is_none_or(|largest| {
            let dug = Rect::bounding(passage.iter().copied()).unwrap_or_default().grown(1);
            let all = self.extent.union(room).union(dug);
            all.w <= largest.w && all.h <= largest.h
        })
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

    /// Picks a random place for a doorway. Returns its room, its cell and the direction out of the room.
    fn pick_exit(&self, random: &mut Random) -> Option<(RoomId, Pos, Direction)> {
        let room = random.index(self.footprints.len())?;
        let heading = *random.pick(&Direction::SIDES)?;
        let door = random.pick(&self.footprints[room].entries(heading))?.step(heading);
        self.is_walled(door, heading).then_some((RoomId(room as u16), door, heading))
    }

    fn add_room(&mut self, footprint: Footprint) -> RoomId {
        let room = RoomId(self.footprints.len() as u16);
        self.extent = self.extent.union(Rect::bounding(footprint.floor.iter().copied()).unwrap_or_default().grown(1));
        self.open.extend(footprint.floor.iter().map(|&pos| (pos, Cell::Room(room))));
        self.boxes.extend(Rect::bounding(footprint.floor.iter().copied()));
        self.footprints.push(footprint);
        room
    }

    fn add_passage(&mut self, passage: &[Pos]) {
        self.extent = self.extent.union(Rect::bounding(passage.iter().copied()).unwrap_or_default().grown(1));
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
