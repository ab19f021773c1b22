//! Where Tiled draws a tile of a layer, and which cells its collision shapes block.

use super::objects::{Point, corners_of};
use delvers_grid::{Pos, Rect, Size};
use tiled::{FillMode, LayerTile, Map, PropertyValue, Tile, TileRenderSize};

/// The properties by which tile sets usually mark a tile that cannot be walked on.
const COLLIDING: [&str; 4] = ["collides", "collision", "collidable", "solid"];
/// How far from its own cell a tile can reach, in cells.
const REACH: f32 = 1_000.0;

/// A tile's box, in cells from the top left of its own cell.
pub(super) struct Placement {
    corner: Point,
    size: Point,
    /// The size of its picture, in pixels.
    own: Size,
    /// Whether it is flipped along the diagonal, across, and down, which Tiled does in that order.
    flips: [bool; 3],
}

impl Placement {
    /// `offset` is the layer's, in the map's pixels.
    pub fn of(placed: &LayerTile<'_>, own: Size, offset: Point) -> Self {
        let (map, set): (&Map, _) = (placed.map(), placed.get_tileset());
        let (cell, picture) =
            ((map.tile_width.max(1) as f32, map.tile_height.max(1) as f32), (own.w as f32, own.h as f32));
        let to_fit = (cell.0 / picture.0, cell.1 / picture.1);
        let (room, scale) = match (set.tile_render_size, set.fill_mode) {
            (TileRenderSize::Tile, _) => (picture, (1.0, 1.0)),
            (TileRenderSize::Grid, FillMode::Stretch) => (cell, to_fit),
            (TileRenderSize::Grid, FillMode::PreserveAspectFit) => {
                (cell, (to_fit.0.min(to_fit.1), to_fit.0.min(to_fit.1)))
            }
        };
        let turned = |(w, h): Point| if placed.flip_d { (h, w) } else { (w, h) };
        let (room, size) = (turned(room), turned((picture.0 * scale.0, picture.1 * scale.1)));
        // A tile stands on the bottom left of its cell.
        let x = offset.0 + set.offset_x as f32 * scale.0 + (room.0 - size.0) / 2.0;
        let y = offset.1 + set.offset_y as f32 * scale.1 + cell.1 - (room.1 + size.1) / 2.0;
        let in_cells = |(x, y): Point| ((x / cell.0).clamp(-REACH, REACH), (y / cell.1).clamp(-REACH, REACH));
        Self {
            corner: in_cells((x, y)),
            size: in_cells(size),
            own,
            flips: [placed.flip_d, placed.flip_h, placed.flip_v],
        }
    }

    /// The box in pixels, where a cell is `side` of them.
    pub fn bounds(&self, side: i32) -> Rect {
        let pixels = |cells: f32| (cells * side as f32).round() as i32;
        Rect::new(pixels(self.corner.0), pixels(self.corner.1), pixels(self.size.0).max(1), pixels(self.size.1).max(1))
    }

    /// The pixel of the tile's picture that shows at `at`, a pixel of `bounds`.
    pub fn source_of(&self, at: Pos, bounds: Rect) -> Pos {
        let [is_turned, is_mirrored, is_upside_down] = self.flips;
        let x = (if is_mirrored { bounds.right() - 1 - at.x } else { at.x - bounds.x }, bounds.w);
        let y = (if is_upside_down { bounds.bottom() - 1 - at.y } else { at.y - bounds.y }, bounds.h);
        let (x, y) = if is_turned { (y, x) } else { (x, y) };
        Pos::new(x.0 * self.own.w / x.1, y.0 * self.own.h / y.1)
    }

    /// Where a point of the tile's picture is drawn.
    fn place_of(&self, (x, y): Point) -> Point {
        let [is_turned, is_mirrored, is_upside_down] = self.flips;
        let (x, y) = ((x / self.own.w as f32).clamp(0.0, 1.0), (y / self.own.h as f32).clamp(0.0, 1.0));
        let (x, y) = if is_turned { (y, x) } else { (x, y) };
        let (x, y) = (if is_mirrored { 1.0 - x } else { x }, if is_upside_down { 1.0 - y } else { y });
        (self.corner.0 + x * self.size.0, self.corner.1 + y * self.size.1)
    }

    /// The boxes of cells that the tile blocks. A shape blocks the cells whose middles it spans, and at least one.
    pub fn blocked_by(&self, tile: &Tile<'_>) -> Vec<Rect> {
        let whole = ((0.0, 0.0), (self.own.w as f32, self.own.h as f32));
        let shapes = match marking_of(tile) {
            Some(true) => vec![whole],
            Some(false) => Vec::new(),
            None => tile.collision.iter().flat_map(|it| it.object_data()).filter_map(corners_of).collect(),
        };
        let span = |one: f32, other: f32| {
            let (first, last) = ((one.min(other) - 0.5).ceil() as i32, (one.max(other) - 0.5).floor() as i32);
            if first <= last { (first, last - first + 1) } else { (one.midpoint(other).floor() as i32, 1) }
        };
        let cells = |(one, other): (Point, Point)| {
            let (one, other) = (self.place_of(one), self.place_of(other));
            let ((x, w), (y, h)) = (span(one.0, other.0), span(one.1, other.1));
            Rect::new(x, y, w, h)
        };
        shapes.into_iter().map(cells).collect()
    }
}

/// Whether a property says that the tile collides, or that it does not.
fn marking_of(tile: &Tile<'_>) -> Option<bool> {
    let marks = tile.properties.iter().filter(|(name, _)| COLLIDING.iter().any(|it| it.eq_ignore_ascii_case(name)));
    let values = marks.filter_map(|(_, value)| match value {
        PropertyValue::BoolValue(flag) => Some(*flag),
        PropertyValue::StringValue(text) => text.trim().to_lowercase().parse().ok(),
        _ => None,
    });
    values.max()
}

pub(super) fn may_collide(tile: &Tile<'_>) -> bool {
    marking_of(tile).unwrap_or(tile.collision.is_some())
}
