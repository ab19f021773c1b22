//! Sight and flow maps beside bracket-pathfinding, on the same maps and from the same cells.

mod common;

use bracket_pathfinding::prelude::{self as bracket, Algorithm2D, BaseMap, DijkstraMap, Point, SmallVec};
use common::{seconds, side_by_side};
use delvers_grid::{Compass, FlowMap, Grid, Pos, Random, Size, field_of_view};
use std::hint::black_box;

/// Rooms of 11 by 11, each joined to its neighbours, with a pillar on one cell in twenty.
fn open_cells(size: Size) -> Grid<bool> {
    let (mut random, mut open) = (Random::stream(0, "pillars"), Grid::filled(size, false));
    for pos @ Pos { x, y } in open.positions() {
        let is_rim = x == 0 || y == 0 || x == size.w - 1 || y == size.h - 1;
        let is_wall = (x % 12 == 0 || y % 12 == 0) && x % 12 != 6 && y % 12 != 6;
        open.set(pos, !is_rim && !is_wall && !random.chance(5));
    }
    open
}

/// As the peer's own examples keep a map: a flat array, with four-way exits.
struct PeerMap {
    size: Size,
    open: Vec<bool>,
}

impl BaseMap for PeerMap {
    fn is_opaque(&self, index: usize) -> bool {
        !self.open[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let (width, mut exits) = (self.size.w as usize, SmallVec::new());
        for next in [index - width, index - 1, index + 1, index + width] {
            if self.open[next] {
                exits.push((next, 1.0));
            }
        }
        exits
    }
}

impl Algorithm2D for PeerMap {
    fn dimensions(&self) -> Point {
        Point::new(self.size.w, self.size.h)
    }
}

fn compare(work: &str, origins: &[Pos], mut ours: impl FnMut(Pos) -> usize, mut theirs: impl FnMut(Pos) -> usize) {
    let time = |each: &mut dyn FnMut(Pos) -> usize| {
        seconds(|| origins.iter().map(|&at| each(black_box(at))).sum::<usize>()) * 1e6 / origins.len() as f64
    };
    let [ours, theirs] = side_by_side(41, [&mut || time(&mut ours), &mut || time(&mut theirs)]);
    println!("{work}: {ours:.2} µs against {theirs:.2} µs, {:.1} times as fast", theirs / ours);
}

fn main() {
    for size @ Size { w, h } in [Size { w: 80, h: 50 }, Size { w: 256, h: 256 }] {
        let open = open_cells(size);
        let peer = PeerMap { size, open: open.positions().map(|pos| open.at(pos)).collect() };
        let (mut random, floor) = (Random::stream(0, "origins"), open.positions().filter(|&pos| open.at(pos)));
        let floor: Vec<Pos> = floor.collect();
        let origins: Vec<Pos> = (0..1_000).filter_map(|_| random.pick(&floor).copied()).collect();

        for radius in [5, 8] {
            // Both hand back a new list of the cells that are seen.
            let ours = |at| {
                let mut seen = Vec::with_capacity(256);
                field_of_view(at, black_box(radius * radius), |pos| !open.at(pos), |pos| seen.push(pos));
                black_box(seen).len()
            };
            let theirs = |at: Pos| bracket::field_of_view(Point::new(at.x, at.y), radius as i32, &peer).len();
            compare(&format!("field of view, radius {radius}, {w}x{h}"), &origins, ours, theirs);
        }

        let ours = |at| FlowMap::toward(Compass::Four, at, size, |pos| open.at(pos));
        let theirs = |at: Pos| DijkstraMap::new(w, h, &[(at.y * w + at.x) as usize], &peer, f32::MAX);
        let (flow, peers) = (ours(origins[0]), theirs(origins[0]));
        let agrees =
            |pos: Pos| flow.distance(pos).map_or(f32::MAX, |it| it as f32) == peers.map[(pos.y * w + pos.x) as usize];
        assert!(floor.iter().all(|&pos| pos == origins[0] || agrees(pos)), "both must do the same work");
        compare(
            &format!("flow map, {w}x{h}"),
            &origins[..20],
            |at| black_box(ours(at)).goal().x as usize,
            |at| black_box(theirs(at)).map.len(),
        );
    }
}
