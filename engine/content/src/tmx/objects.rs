//! Works out the position at which Tiled draws an object.

use tiled::{Object, ObjectAlignment, ObjectData, ObjectShape};

pub(super) type Point = (f32, f32);

/// Returns two opposite corners of the box around a collision shape. `None` for a point or a text.
pub(super) fn corners_of(object: &ObjectData) -> Option<(Point, Point)> {
    let points = match &object.shape {
        ObjectShape::Point(..) | ObjectShape::Text { .. } => return None,
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => points.clone(),
        &(ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }) => {
            vec![(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)]
        }
    };
    let boxes = points.into_iter().map(|point| placed(object, point)).map(|point| (point, point));
    boxes.reduce(|(low, high), ((x, y), _)| ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))))
}

/// Every shape rotates around the object's own position.
fn placed(object: &ObjectData, (x, y): Point) -> Point {
    let (sine, cosine) = object.rotation.to_radians().sin_cos();
    (object.x + x * cosine - y * sine, object.y + x * sine + y * cosine)
}

/// Returns the centre of the object as drawn, in its layer's pixels. `None` for a text object, which is ignored.
pub(super) fn middle_of(object: &Object<'_>) -> Option<Point> {
    let (x, y) = match &object.shape {
        ObjectShape::Text { .. } => return None,
        &ObjectShape::Rect { width, height } => {
            middle_of_tile(object, (width, height)).unwrap_or((width / 2.0, height / 2.0))
        }
        ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => (width / 2.0, height / 2.0),
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            (middle(points.iter().map(|point| point.0)), middle(points.iter().map(|point| point.1)))
        }
        ObjectShape::Point(..) => (0.0, 0.0),
    };
    Some(placed(object, (x, y)))
}

fn middle(numbers: impl Iterator<Item = f32> + Clone) -> f32 {
    numbers.clone().reduce(f32::min).zip(numbers.reduce(f32::max)).map_or(0.0, |(least, most)| (least + most) / 2.0)
}

/// Returns the centre of a tile object relative to its position, given the tile set's alignment and offset.
fn middle_of_tile(object: &Object<'_>, size: Point) -> Option<Point> {
    use ObjectAlignment::*;
    let placed = object.get_tile()?;
    let (set, tile) = (placed.get_tileset(), placed.get_tile());
    let part = tile.as_ref().and_then(|tile| tile.image_rect.as_ref()).map(|it| (it.width as f32, it.height as f32));
    let image = tile.as_ref().and_then(|tile| tile.image.as_ref()).map(|it| (it.width as f32, it.height as f32));
    let own = part.or(image).unwrap_or((set.tile_width as f32, set.tile_height as f32));
    let anchor = match set.object_alignment {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        Unspecified | BottomLeft => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    };
    // Old maps give a tile no size. The offset is stretched with the tile.
    let along = |size: f32, own: f32, anchor: f32, offset: i32| {
        let size = if size > 0.0 { size } else { own };
        size * (0.5 - anchor + offset as f32 / own.max(1.0))
    };
    Some((along(size.0, own.0, anchor.0, set.offset_x), along(size.1, own.1, anchor.1, set.offset_y)))
}
