//! Maps drawn as text.

use crate::{Cell, Grid, Layout, Pos, Rect, RoomId, Size, flood};

pub const MAX_MAP_SIDE: usize = 512;

/// `#` and space are wall, `.` is floor and `+` a doorway. Any other character is a mark that stands on floor.
/// Each stretch of floor between doorways is a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextMap {
    pub layout: Layout,
    /// In reading order.
    pub marks: Vec<(char, Pos)>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextMapError {
    #[error("the map has no floor")]
    NoFloor,
    #[error("the map's rows have run together into one")]
    OneLongRow,
    #[error("the map is larger than {MAX_MAP_SIDE} by {MAX_MAP_SIDE} cells")]
    TooLarge,
    #[error("the map has more than {} rooms", u16::MAX)]
    TooManyRooms,
}

impl TextMap {
    /// Parses a text map. Short rows are padded with wall, since editors trim trailing spaces.
    pub fn parse(text: &str) -> Result<Self, TextMapError> {
        let rows: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        // Without `|`, YAML joins the lines with spaces.
        if matches!(rows[..], [only] if only.split_whitespace().count() > 2) {
            return Err(TextMapError::OneLongRow);
        }
        if width > MAX_MAP_SIDE || rows.len() > MAX_MAP_SIDE {
            return Err(TextMapError::TooLarge);
        }
        let mut cells = Grid::filled(Size { w: width as i32, h: rows.len() as i32 }, Cell::Wall);
        let mut marks = Vec::new();
        for (row, y) in rows.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..) {
                let pos = Pos::new(x, y);
                match symbol {
                    '#' | ' ' => {}
                    '+' => cells.set(pos, Cell::Doorway),
                    '.' => cells.set(pos, Cell::Corridor),
                    mark => {
                        cells.set(pos, Cell::Corridor);
                        marks.push((mark, pos));
                    }
                }
            }
        }
        let rooms = divide_into_rooms(&mut cells)?;
        if rooms.is_empty() {
            return Err(TextMapError::NoFloor);
        }
        Ok(Self { layout: Layout::new(cells, rooms), marks })
    }

    /// Returns the layout with more doorways, and its rooms divided at them.
    pub fn layout_with_doorways(&self, doorways: impl IntoIterator<Item = Pos>) -> Layout {
        let mut cells = self.layout.cells().map(|&cell| if let Cell::Room(_) = cell { Cell::Corridor } else { cell });
        doorways.into_iter().for_each(|pos| cells.set(pos, Cell::Doorway));
        divide_into_rooms(&mut cells).map_or_else(|_| self.layout.clone(), |rooms| Layout::new(cells, rooms))
    }
}

/// Turns each connected stretch of corridor into a room.
fn divide_into_rooms(cells: &mut Grid<Cell>) -> Result<Vec<Rect>, TextMapError> {
    let mut rooms = Vec::new();
    for first in cells.positions() {
        if cells.at(first) != Cell::Corridor {
            continue;
        }
        let room = Cell::Room(RoomId(u16::try_from(rooms.len()).map_err(|_| TextMapError::TooManyRooms)?));
        let floor = flood(first, |pos| (cells.at(pos) == Cell::Corridor).then(|| cells.set(pos, room)).is_some());
        rooms.extend(Rect::bounding(floor));
    }
    Ok(rooms)
}
