//! The shape `partition`: halls that share walls, made by cutting an area in two again and again.

use crate::{Draft, Footprint, SetPiece, Shape, join::leader_of};
use delvers_grid::{Cell, Pos, Random, Rect, RoomId, Size};
use std::{collections::BTreeMap, ops::RangeInclusive};

#[derive(Clone, Debug)]
pub struct Partition {
    /// The range of a hall's width and height, in cells.
    pub hall_size: RangeInclusive<i32>,
    /// The percentage of shared walls that get a doorway although the halls are already joined.
    pub loop_percent: i32,
    /// The percentage of halls at the edge of the area that are left as rock.
    pub rock_percent: i32,
    /// Hall shapes with their weights. Without any, halls are plain.
    pub shapes: Vec<(Shape, u32)>,
}

impl Partition {
    /// Digs the halls. Each set piece gets a hall that is cut to its size, if there is space.
    pub fn dig(&self, draft: &mut Draft, area: Rect, set_pieces: &[SetPiece], random: &mut Random) {
        let mut waiting: Vec<&SetPiece> = set_pieces.iter().collect();
        let (mut uncut, mut placed) = (vec![area], Vec::new());
        while let Some(part) = random.index(uncut.len()).map(|index| uncut.swap_remove(index)) {
            let fitting = waiting.iter().position(|piece| self.can_cut_out(piece.footprint.size(), part));
            if let Some(piece) = fitting.map(|index| waiting.remove(index)) {
                let (hall, rest) = cut_out(piece.footprint.size(), part, random);
                uncut.extend(rest.into_iter().filter(|it| it.w.min(it.h) >= *self.hall_size.start()));
                dig_hall(draft, &piece.footprint, hall);
                placed.push((piece, hall.corner()));
            } else if let Some(halves) = self.halve(part, random) {
                uncut.extend(halves);
            } else if area.grown(-1).overlap(part) == part || part == area || !random.chance(self.rock_percent) {
                let shape = random.weighted(self.shapes.iter().copied()).unwrap_or(Shape::Plain);
                dig_hall(draft, &shape.footprint(part.w, part.h, 2, random), part);
            }
        }
        let mut barred = Vec::new();
        placed.iter().for_each(|(piece, corner)| barred.extend(piece.footprint.moved(corner.x, corner.y).barred));
        self.add_doorways(draft, area, &barred, random);
        placed.into_iter().for_each(|(piece, corner)| draft.furnish(piece, corner));
    }

    /// Whether a part is the right size to take a set piece out of, leaving little that is too narrow for a hall.
    fn can_cut_out(&self, piece: Size, part: Rect) -> bool {
        let most = self.hall_size.end() + 1;
        (piece.w..=piece.w + most).contains(&part.w) && (piece.h..=piece.h + most).contains(&part.h)
    }

    /// Cuts a part in two with a wall, unless it is small enough to be a hall.
    fn halve(&self, part: Rect, random: &mut Random) -> Option<[Rect; 2]> {
        let (least, most) = (*self.hall_size.start(), *self.hall_size.end());
        let is_across = part.w > part.h || part.w == part.h && random.chance(50);
        let length = if is_across { part.w } else { part.h };
        let first = (length > most && length > 2 * least).then(|| random.within(least..=length - least - 1))?;
        Some(match is_across {
            true => [Rect { w: first, ..part }, Rect { x: part.x + first + 1, w: part.w - first - 1, ..part }],
            false => [Rect { h: first, ..part }, Rect { y: part.y + first + 1, h: part.h - first - 1, ..part }],
        })
    }

    /// Opens doorways in shared walls until every hall that can be is joined, and then some more.
    fn add_doorways(&self, draft: &mut Draft, area: Rect, barred: &[Pos], random: &mut Random) {
        let mut shared: BTreeMap<(RoomId, RoomId), Vec<Pos>> = BTreeMap::new();
        for pos in area.cells().filter(|&pos| draft.is_wall(pos) && draft.is_a_gap(pos)) {
            let mut sides = pos.neighbours().into_iter().filter(|next| !draft.is_wall(*next) && !barred.contains(next));
            if let [Some(Cell::Room(a)), Some(Cell::Room(b))] = [(); 2].map(|()| sides.next().map(|it| draft.cell(it)))
                && a != b
            {
                shared.entry((a.min(b), a.max(b))).or_default().push(pos);
            }
        }
        let mut walls: Vec<_> = shared.into_iter().collect();
        random.shuffle(&mut walls);
        let mut leaders: Vec<u32> = (0..=walls.iter().map(|((_, last), _)| last.0.into()).max().unwrap_or(0)).collect();
        for ((a, b), cells) in walls {
            let [a, b] = [a, b].map(|room| leader_of(room.0.into(), &mut leaders));
            if a != b || random.chance(self.loop_percent) {
                leaders[a as usize] = b;
                random.pick(&cells).inspect(|&&pos| draft.set_cell(pos, Cell::Doorway));
            }
        }
    }
}

/// Cuts a hall out of a corner of `part`. Also returns the two parts that are left beyond its walls.
fn cut_out(size: Size, part: Rect, random: &mut Random) -> (Rect, [Rect; 2]) {
    let (spare_w, spare_h) = (part.w - size.w - 1, part.h - size.h - 1);
    let (x, rest_x) = if random.chance(50) { (part.x, part.x + size.w + 1) } else { (part.right() - size.w, part.x) };
    let (y, rest_y) = if random.chance(50) { (part.y, part.y + size.h + 1) } else { (part.bottom() - size.h, part.y) };
    (Rect::new(x, y, size.w, size.h), [Rect { x: rest_x, w: spare_w, ..part }, Rect::new(x, rest_y, size.w, spare_h)])
}

fn dig_hall(draft: &mut Draft, footprint: &Footprint, hall: Rect) {
    let room = draft.new_room();
    footprint.floor.iter().for_each(|pos| draft.set_cell(pos.offset(hall.x, hall.y), room));
}
