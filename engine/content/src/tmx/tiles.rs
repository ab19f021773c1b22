//! Cuts a map's tiles out of their sheets, and into one piece for each cell that they cover.

use super::{files::open_image, objects::Point, placement::Placement};
use crate::{Animation, Picture, defs::Color, file_index::FileIndex, limits, mods::Files};
use delvers_grid::{Pos, Rect, Size};
use std::{collections::HashMap, path::PathBuf, rc::Rc, sync::Arc, time::Duration};
use tiled::{LayerTile, Tileset};

/// The cache key of a tile's pieces: the tile set's index, the tile's id, its three flips, its tint and its offset.
type TileKey = (usize, u32, [bool; 3], Tint, [u32; 2]);

/// What a layer multiplies its tiles' red, green, blue and opacity by, in 255ths.
pub(super) type Tint = [u8; 4];

/// What a tile shows on each cell, counted from its own.
type Pieces = Rc<[(Pos, Arc<Animation>)]>;

pub(super) fn tinted(color: [u8; 4], tint: Tint) -> [u8; 4] {
    std::array::from_fn(|part| (u16::from(color[part]) * u16::from(tint[part]) / 255) as u8)
}

/// One tile's part of an image.
struct Source {
    sheet: Arc<Picture>,
    part: Rect,
    /// The colour that stands for transparent.
    clear: Option<[u8; 3]>,
}

impl Source {
    fn pixel(&self, at: Pos) -> [u8; 4] {
        let Color([red, green, blue, alpha]) =
            self.sheet.pixels[((self.part.y + at.y) * self.sheet.size.w + self.part.x + at.x) as usize];
        [red, green, blue, if self.clear == Some([red, green, blue]) { 0 } else { alpha }]
    }
}

pub(super) struct TileCache<'a> {
    files: &'a Files,
    index: FileIndex,
    /// The side of the game's cells, in pixels.
    side: i32,
    sheets: HashMap<PathBuf, Arc<Picture>>,
    cut: HashMap<TileKey, Pieces>,
    pixels: usize,
}

impl<'a> TileCache<'a> {
    pub fn new(files: &'a Files, side: i32) -> Self {
        Self { files, index: files.index(), side, sheets: HashMap::new(), cut: HashMap::new(), pixels: 0 }
    }

    /// Returns a tile as Tiled draws it, scaled so that a cell of the map is a cell of the game.
    pub fn pieces(&mut self, tile: &LayerTile<'_>, tint: Tint, offset: Point) -> Result<Pieces, String> {
        let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
        let key = (tile.tileset_index(), tile.id(), flips, tint, [offset.0, offset.1].map(f32::to_bits));
        if let Some(known) = self.cut.get(&key) {
            return Ok(known.clone());
        }
        let animation = tile.get_tile().and_then(|it| it.animation.clone()).filter(|frames| !frames.is_empty());
        let timeline = animation.unwrap_or_else(|| vec![tiled::Frame { tile_id: tile.id(), duration: 0 }]);
        if timeline.len() > limits::FRAMES {
            return Err(format!("an animated tile has up to {} frames", limits::FRAMES));
        }
        let (mut frames, side) = (Vec::new(), self.side);
        for frame in timeline {
            let source = self.source(tile.get_tileset(), frame.tile_id)?;
            let placement = Placement::of(tile, source.part.size(), offset);
            frames.push((placement.bounds(side), placement, source, Duration::from_millis(frame.duration.into())));
        }
        let all = frames.iter().fold(Rect::default(), |all, (bounds, ..)| all.union(*bounds));
        let corners = [all.corner(), Pos::new(all.right() - 1, all.bottom() - 1)];
        let cells = Rect::bounding(corners.map(|it| Pos::new(it.x.div_euclid(side), it.y.div_euclid(side))))
            .unwrap_or_default();
        self.count_pixels(
            [cells.w, cells.h, side, side].iter().fold(frames.len(), |all, &it| all.saturating_mul(it as usize)),
        )?;
        let piece = |cell: Pos| {
            let square = Rect::square(Pos::new(cell.x * side, cell.y * side), side);
            let cut = frames.iter().map(|(bounds, placement, source, time)| {
                let sample = |at| Color(tinted(source.pixel(placement.source_of(at, *bounds)), tint));
                let pixels = square.cells().map(|at| if bounds.contains(at) { sample(at) } else { Color::default() });
                (Arc::new(Picture { size: square.size(), pixels: pixels.collect() }), *time)
            });
            (cell, Arc::new(Animation::timed(&cut.collect::<Vec<_>>())))
        };
        Ok(self.cut.entry(key).or_insert(cells.cells().map(piece).collect()).clone())
    }

    /// The size of a tile's picture. Only a tile with an image of its own has to be read for that.
    pub fn size_of(&mut self, tile: &LayerTile<'_>) -> Result<Size, String> {
        let set = tile.get_tileset();
        match tile.get_tile().is_some_and(|it| it.image.is_some()) {
            true => self.source(set, tile.id()).map(|it| it.part.size()),
            false => Ok(Size { w: set.tile_width.max(1) as i32, h: set.tile_height.max(1) as i32 }),
        }
    }

    fn count_pixels(&mut self, more: usize) -> Result<(), String> {
        self.pixels = self.pixels.saturating_add(more);
        let too_many = || format!("its tiles and their images come to more than {} pixels", limits::TOTAL_PIXELS);
        if self.pixels > limits::TOTAL_PIXELS { Err(too_many()) } else { Ok(()) }
    }

    fn source(&mut self, set: &Tileset, id: u32) -> Result<Source, String> {
        let (tile, lost) =
            (set.get_tile(id), || format!("the tile set `{}` has no picture for its tile {id}", set.name));
        let own = tile.as_ref().and_then(|tile| tile.image.as_ref());
        let image = own.or(set.image.as_ref()).ok_or_else(lost)?;
        if !self.sheets.contains_key(&image.source) {
            let sheet = open_image(self.files, &self.index, &image.source)?;
            self.count_pixels(sheet.pixels.len())?;
            self.sheets.insert(image.source.clone(), sheet);
        }
        let sheet = self.sheets[&image.source].clone();
        let along = |count: u32, size: u32| set.margin.saturating_add(count.saturating_mul(size + set.spacing));
        let (column, row) = (id % set.columns.max(1), id / set.columns.max(1));
        let [x, y] = [along(column, set.tile_width), along(row, set.tile_height)].map(|it| it.min(1 << 20) as i32);
        let whole = Rect::of_size(sheet.size);
        let part = match tile.as_ref().and_then(|tile| tile.image_rect) {
            _ if own.is_none() => Rect::new(x, y, set.tile_width as i32, set.tile_height as i32),
            Some(part) => {
                let [x, y, w, h] = [part.x, part.y, part.width, part.height].map(|it| it.clamp(-1, 1 << 20));
                Rect::new(x, y, w, h)
            }
            None => whole,
        };
        if part.is_empty() || whole.overlap(part) != part {
            return Err(lost());
        }
        Ok(Source { sheet, part, clear: image.transparent_colour.map(|it| [it.red, it.green, it.blue]) })
    }
}
