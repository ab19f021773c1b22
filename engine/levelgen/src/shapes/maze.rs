//! The shape `maze`: passages dug by a depth-first walk, with some dead ends opened and some chambers.

use crate::Draft;
use delvers_grid::{Direction, Grid, Pos, Random, Rect, Size};

#[derive(Clone, Debug)]
pub struct Maze {
    /// The width of a passage, in cells.
    pub width: i32,
    /// The percentage of dead ends that are opened, each of which makes a loop.
    pub loop_percent: i32,
    /// The percentage of junctions at which a chamber is hollowed out.
    pub chamber_percent: i32,
}

impl Maze {
    pub fn dig(&self, draft: &mut Draft, area: Rect, random: &mut Random) {
        let pitch = self.width + 1;
        let size = Size { w: (area.w + 1) / pitch, h: (area.h + 1) / pitch };
        let floor_of = |at: Pos| Rect::new(area.x + at.x * pitch, area.y + at.y * pitch, self.width, self.width);
        let mut link = |from: Pos, to: Pos| {
            floor_of(from).union(floor_of(to)).overlap(area).cells().for_each(|pos| draft.dig(pos))
        };

        let (mut is_unvisited, mut is_advancing) = (Grid::filled(size, true), false);
        let first = Pos::new(random.within(0..=size.w - 1), random.within(0..=size.h - 1));
        let mut trail: Vec<Pos> = is_unvisited.take(first).then_some(first).into_iter().collect();
        while let Some(&at) = trail.last() {
            let mut around = Direction::SIDES.map(|direction| at.step(direction));
            random.shuffle(&mut around);
            if let Some(next) = around.into_iter().find(|&next| is_unvisited.take(next)) {
                link(at, next);
                trail.push(next);
                is_advancing = true;
                continue;
            }
            trail.pop();
            if std::mem::take(&mut is_advancing) && random.chance(self.loop_percent) {
                let is_another_way = |next: &Pos| Rect::of_size(size).contains(*next) && trail.last() != Some(next);
                around.into_iter().find(is_another_way).inspect(|&next| link(at, next));
            }
        }
        for at in Rect::of_size(size).cells() {
            if random.chance(self.chamber_percent) {
                let far = at.offset(random.within(1..=4 / pitch + 1), random.within(1..=4 / pitch + 1));
                link(at, Pos::new(far.x.min(size.w - 1), far.y.min(size.h - 1)));
            }
        }
    }
}
