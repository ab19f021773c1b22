//! Rivers, lakes and patches, of water or of any other terrain.

use crate::{Draft, Footing, Noise, Paint};
use delvers_grid::{Cell, Direction, Pos, Random, Rect};
use std::ops::RangeInclusive;

/// Whether terrain may be laid on a cell. Corridors, doorways and the cells before them stay clear.
fn can_lay(draft: &Draft, pos: Pos, digs: bool) -> bool {
    let is_before_doorway = || pos.neighbours().into_iter().any(|next| draft.cell(next) == Cell::Doorway);
    let is_floor = matches!(draft.cell(pos), Cell::Room(_));
    (is_floor || digs && draft.is_wall(pos))
        && draft.can_change(pos)
        && !is_before_doorway()
        && !draft.marks.contains_key(&pos)
}

/// Lays `paint` on cells, and `edge` on the bare floor around them.
fn lay(draft: &mut Draft, cells: &[Pos], paint: Paint, edge: Option<Paint>) {
    cells.iter().for_each(|&pos| draft.paint(pos, Some(paint)));
    for next in cells.iter().filter(|_| edge.is_some()).flat_map(|pos| pos.neighbours()) {
        if can_lay(draft, next, false) && draft.paint_at(next).is_none() {
            draft.paint(next, edge);
        }
    }
}

fn floor_in(draft: &Draft, area: Rect) -> Vec<Pos> {
    area.cells().filter(|&pos| can_lay(draft, pos, false)).collect()
}

#[derive(Clone, Debug)]
pub struct River {
    pub paint: Paint,
    pub bank: Option<Paint>,
    pub width: RangeInclusive<i32>,
    /// What bridges are made of. `None` is plain ground.
    pub bridge: Option<Paint>,
    pub bridges: RangeInclusive<i32>,
    /// Whether the river cuts through rock, or shows only where there is floor.
    pub digs: bool,
}

impl River {
    /// Runs a winding river from one side of `area` to the other, through some cell of floor.
    pub fn flow(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let floor = floor_in(draft, area);
        // Of two cells the more central is taken, so that a river seldom runs along the edge.
        let some = (0..2).filter_map(|_| random.pick(&floor).copied());
        let Some(source) = some.min_by_key(|pos| pos.distance_squared(area.centre())) else { return };
        let across = if random.within(1..=area.w + area.h) <= area.w { Direction::Right } else { Direction::Down };
        let mut sections = Vec::new();
        for heading in [across.clockwise(), across.clockwise().opposite()] {
            let (mut at, mut drift, mut width) =
                (source, 2 * random.within(0..=1) - 1, random.within(self.width.clone()));
            while area.contains(at) {
                let (from, step) = (at, if random.chance(65) { drift } else { 0 });
                let turned = at.offset(across.delta().0 * step, across.delta().1 * step);
                at = if area.contains(turned) { turned } else { at };
                // A section covers the cell that the river bends from too, so that the water never breaks.
                let cells = std::iter::successors(Some(from.min(at)), |pos| Some(pos.step(across)));
                sections.push(cells.take(width as usize + usize::from(from != at && width < 2)).collect::<Vec<Pos>>());
                drift = if random.chance(20) { -drift } else { drift };
                width = if random.chance(15) { random.within(self.width.clone()) } else { width };
                at = at.step(heading);
            }
        }
        let cells =
            sections.iter().flatten().copied().filter(|&pos| area.contains(pos) && can_lay(draft, pos, self.digs));
        let cells: Vec<Pos> = cells.collect();
        lay(draft, &cells, self.paint, self.bank);
        random.shuffle(&mut sections);
        self.build_bridges(draft, &sections, across, random);
    }

    /// Bridges sections that have firm floor at both ends, well apart from each other.
    fn build_bridges(&self, draft: &mut Draft, sections: &[Vec<Pos>], across: Direction, random: &mut Random) {
        const LEAST_GAP: u32 = 7;
        let (count, mut built) = (random.within(self.bridges.clone()) as usize, Vec::<Pos>::new());
        for section in sections {
            let Some((&first, &last)) = section.first().zip(section.last()).filter(|_| built.len() < count) else {
                return;
            };
            let is_bank = |pos: Pos| {
                !draft.is_wall(pos) && draft.footing(pos) == Footing::Firm && draft.paint_at(pos) != Some(self.paint)
            };
            if [first.step(across.opposite()), last.step(across)].into_iter().all(is_bank)
                && section.iter().all(|&pos| draft.paint_at(pos) == Some(self.paint))
                && built.iter().all(|other| other.steps_to(first) >= LEAST_GAP)
            {
                section.iter().for_each(|&pos| draft.paint(pos, self.bridge));
                built.push(first);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Lake {
    pub paint: Paint,
    pub shore: Option<Paint>,
    /// The range of the lake's width, in cells.
    pub size: RangeInclusive<i32>,
    /// Whether the lake cuts into rock.
    pub digs: bool,
}

impl Lake {
    /// Floods an uneven oval round some cell of bare floor, choosing the more open of a few.
    pub fn fill(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let is_bare = |pos: &Pos| can_lay(draft, *pos, false) && draft.paint_at(*pos).is_none();
        let floor: Vec<Pos> = area.cells().filter(is_bare).collect();
        let some = (0..4).filter_map(|_| random.pick(&floor).copied());
        let Some(centre) = some.max_by_key(|&pos| Rect::around(pos, 2).cells().filter(is_bare).count()) else { return };
        let [w, h] = [(); 2].map(|()| random.within(self.size.clone()).max(1));
        let bounds = Rect::around(centre, w.max(h));
        let noise = Noise::new(bounds.size(), (w + h) / 4 + 2, random);
        let is_inside = |&pos: &Pos| {
            let reach = (64 * (pos.x - centre.x) / w).pow(2) + (64 * (pos.y - centre.y) / h).pow(2);
            reach < 500 + noise.at(pos.offset(-bounds.x, -bounds.y))
        };
        let cells = bounds.overlap(area).cells().filter(is_inside).filter(|&pos| can_lay(draft, pos, self.digs));
        let cells: Vec<Pos> = cells.collect();
        lay(draft, &cells, self.paint, self.shore);
    }
}

#[derive(Clone, Debug)]
pub struct Patches {
    pub paint: Paint,
    pub edge: Option<Paint>,
    /// The terrain that the patches lie on. `None` is plain ground.
    pub on: Option<Paint>,
    pub percent: i32,
    /// The usual width of a patch, in cells.
    pub size: i32,
}

impl Patches {
    pub fn scatter(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let mut floor = floor_in(draft, area);
        floor.retain(|&pos| draft.paint_at(pos) == self.on);
        let cells = Noise::new(draft.size(), self.size, random).highest(floor, self.percent);
        lay(draft, &cells, self.paint, self.edge);
    }
}
