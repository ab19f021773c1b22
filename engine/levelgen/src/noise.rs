//! Smooth random hills, in whole numbers so that every platform agrees.

use delvers_grid::{Grid, Pos, Random, Size};

const PEAK: i32 = 1024;

/// A height from 0 to 1,024 on each cell, which changes slowly from cell to cell.
pub struct Noise(Grid<i32>);

impl Noise {
    /// `scale` is the usual width of a hill, in cells.
    pub fn new(size: Size, scale: i32, random: &mut Random) -> Self {
        let [broad, fine] = [scale, scale / 2].map(|scale| hills(size, scale.max(1), random));
        Self(Grid::from_fn(size, |pos| (3 * broad(pos) + fine(pos)) / 4))
    }

    pub fn at(&self, pos: Pos) -> i32 {
        self.0.at(pos)
    }

    /// Returns the `percent` of `cells` that lie highest.
    pub fn highest(&self, mut cells: Vec<Pos>, percent: i32) -> Vec<Pos> {
        let count = cells.len() * percent.clamp(0, 100) as usize / 100;
        if count < cells.len() {
            cells.select_nth_unstable_by_key(count, |&pos| (-self.at(pos), pos));
            cells.truncate(count);
        }
        cells
    }
}

/// Returns a function that interpolates between random heights `scale` cells apart.
fn hills(size: Size, scale: i32, random: &mut Random) -> impl Fn(Pos) -> i32 + use<> {
    let heights = Grid::from_fn(Size { w: size.w / scale + 2, h: size.h / scale + 2 }, |_| random.within(0..=PEAK));
    move |pos| {
        let corner = Pos::new(pos.x / scale, pos.y / scale);
        let mix = |from: i32, to: i32, along: i32| from + (to - from) * (along % scale) / scale;
        let [top, bottom] =
            [0, 1].map(|dy| mix(heights.at(corner.offset(0, dy)), heights.at(corner.offset(1, dy)), pos.x));
        mix(top, bottom, pos.y)
    }
}
