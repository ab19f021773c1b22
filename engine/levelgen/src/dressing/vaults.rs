//! Fitting set pieces into a level that has its shape.

use super::Seal;
use crate::{Draft, Footing, SetPiece, join::dig_tunnel};
use delvers_grid::{Cell, Compass, Direction, Grid, Pos, Random, Rect, Size, cheapest_path};

/// How many cells of rock may lie between a set piece's wall and the floor that it is joined to.
const REACH: i32 = 3;
/// How many places are compared. More would only crowd every set piece into the same corner.
const SAMPLES: usize = 200;

/// Counts the cells that have some property in any box, at a constant cost.
struct Tally(Grid<i32>);

impl Tally {
    fn of(size: Size, has: impl Fn(Pos) -> bool) -> Self {
        let mut sums = Grid::filled(Size { w: size.w + 1, h: size.h + 1 }, 0);
        for pos in Rect::of_size(size).cells() {
            let beside = sums.at(pos.offset(1, 0)) + sums.at(pos.offset(0, 1)) - sums.at(pos);
            sums.set(pos.offset(1, 1), beside + i32::from(has(pos)));
        }
        Self(sums)
    }

    fn within(&self, area: Rect) -> i32 {
        let area = area.overlap(Rect::new(0, 0, self.0.size().w - 1, self.0.size().h - 1));
        let at = |x, y| self.0.at(Pos::new(x, y));
        at(area.right(), area.bottom()) - at(area.x, area.bottom()) - at(area.right(), area.y) + at(area.x, area.y)
    }
}

/// Whether a set piece may take the place of floor.
#[derive(Clone, Copy, PartialEq)]
enum Siting {
    Anywhere,
    InRock,
}

/// Finds the box, near some floor, in which a set piece and its wall would cover the least floor.
fn find_site(draft: &Draft, area: Rect, size: Size, siting: Siting, random: &mut Random) -> Option<Rect> {
    let open = Tally::of(draft.size(), |pos| !draft.is_wall(pos) && !draft.is_protected(pos));
    let is_kept = |pos| draft.is_protected(pos) || draft.start == Some(pos) || draft.marks.contains_key(&pos);
    let kept = Tally::of(draft.size(), is_kept);
    let corners = Rect::new(area.x, area.y, area.w - size.w + 1, area.h - size.h + 1).cells();
    let is_site = |site: &Rect| {
        let covered = open.within(site.grown(1));
        kept.within(site.grown(1)) == 0
            && open.within(site.grown(1 + REACH)) > covered
            && (covered == 0 || siting == Siting::Anywhere)
    };
    let sites: Vec<Rect> = corners.map(|at| Rect::new(at.x, at.y, size.w, size.h)).filter(is_site).collect();
    (0..SAMPLES).filter_map(|_| random.pick(&sites).copied()).min_by_key(|site| open.within(site.grown(1)))
}

/// Digs a set piece out on its site, with wall all round. Returns the cells of that wall where a doorway could open,
/// each with the direction out.
fn stamp(draft: &mut Draft, piece: &SetPiece, site: Rect) -> Vec<(Pos, Direction)> {
    let (room, footprint) = (draft.new_room(), piece.footprint.moved(site.x, site.y));
    footprint
        .floor
        .iter()
        .flat_map(|&pos| Rect::around(pos, 1).cells())
        .for_each(|pos| draft.set_cell(pos, Cell::Wall));
    footprint.floor.iter().for_each(|&pos| draft.set_cell(pos, room));
    draft.furnish(piece, site.corner());
    let on = |side: Direction| footprint.entries(side).into_iter().map(move |entry| (entry.step(side), side));
    Direction::SIDES.into_iter().flat_map(on).filter(|&(door, side)| draft.can_change(door.step(side))).collect()
}

/// Opens the doorway that is nearest to the level's floor, and digs a tunnel from it. Returns its cell and side.
fn open_doorway(draft: &mut Draft, doors: &[(Pos, Direction)], random: &mut Random) -> Option<(Pos, Direction)> {
    let is_floor = |pos| !draft.is_wall(pos) && !draft.is_protected(pos) && draft.footing(pos) == Footing::Firm;
    let nearness = |&&(door, side): &&(Pos, Direction)| {
        let around = Rect::around(door.step(side), 2 * REACH).cells().filter(|&pos| is_floor(pos));
        around.map(|pos| pos.steps_to(door)).min().unwrap_or(u32::MAX)
    };
    let mut doors = doors.to_vec();
    random.shuffle(&mut doors);
    let &(door, side) = doors.iter().min_by_key(nearness)?;
    let outside = door.step(side);
    let tunnel = cheapest_path(Compass::Four, outside, draft.size(), |pos| draft.can_change(pos).into(), is_floor)?;
    draft.force_cell(door, Cell::Doorway);
    dig_tunnel(draft, &[&[outside], &tunnel[..]].concat(), None);
    Some((door, side))
}

/// Adds a set piece with a doorway on each of up to two sides. Returns whether it fitted.
pub fn add_set_piece(draft: &mut Draft, area: Rect, piece: &SetPiece, random: &mut Random) -> bool {
    let Some(site) = find_site(draft, area, piece.footprint.size(), Siting::Anywhere, random) else { return false };
    let mut changed = draft.clone();
    let mut doors = stamp(&mut changed, piece, site);
    let Some((_, first)) = open_doorway(&mut changed, &doors, random) else { return false };
    doors.retain(|&(_, side)| side != first);
    open_doorway(&mut changed, &doors, random);
    *draft = changed;
    true
}

/// Adds a set piece with one doorway, which `seal` closes if there is one. Returns whether it fitted.
pub fn add_vault(draft: &mut Draft, area: Rect, piece: &SetPiece, seal: Option<Seal>, random: &mut Random) -> bool {
    let site = find_site(draft, area, piece.footprint.size(), Siting::Anywhere, random);
    site.and_then(|site| dig_vault(draft, site, piece, seal, random)).is_some()
}

/// Adds a vault in solid rock. If `area` has no such place, the draft grows, up to `largest` cells each way. Returns the
/// vault's floor if it fitted.
pub fn add_lair(
    draft: &mut Draft,
    area: Rect,
    piece: &SetPiece,
    seal: Option<Seal>,
    largest: i32,
    random: &mut Random,
) -> Option<Vec<Pos>> {
    let size = piece.footprint.size();
    let mut dig = |draft: &mut Draft, area| {
        let site = find_site(draft, area, size, Siting::InRock, random)?;
        dig_vault(draft, site, piece, seal, random)
    };
    dig(draft, area).or_else(|| {
        // It grows on the shorter side, so that the level stays compact.
        let Size { w, h } = draft.size();
        let (w, h) = if w < h { (w + size.w + 3, h.max(size.h + 2)) } else { (w.max(size.w + 2), h + size.h + 3) };
        draft.enlarge(Size { w: w.min(largest), h: h.min(largest) });
        dig(draft, draft.interior())
    })
}

/// Returns the vault's floor, or leaves the draft as it was if no doorway can be opened.
fn dig_vault(
    draft: &mut Draft,
    site: Rect,
    piece: &SetPiece,
    seal: Option<Seal>,
    random: &mut Random,
) -> Option<Vec<Pos>> {
    let mut changed = draft.clone();
    let doors = stamp(&mut changed, piece, site);
    let (door, _) = open_doorway(&mut changed, &doors, random)?;
    let floor = piece.footprint.moved(site.x, site.y).floor;
    seal.inspect(|seal| seal.close(&mut changed, door, floor.clone()));
    *draft = changed;
    Some(floor)
}
