//! Rearranges a screen's panels for a phone, so that a game needs no second design.

use super::{Layout, stretches_any, thumb_keys::room_beside};
use crate::{
    phone::Phone,
    scene::{Element, Panel, Screen},
};
use delvers_content::defs::Frame;
use delvers_grid::{Rect, Size};

/// The indices of panels that stand side by side.
type Row = Vec<usize>;

fn holds_map(elements: &[Element]) -> bool {
    elements.iter().any(|element| match element {
        Element::Row(inner) | Element::Column(inner) => holds_map(inner),
        other => matches!(other, Element::Map(_)),
    })
}

fn design_width(row: &[usize], panels: &[Panel]) -> i32 {
    row.iter().map(|&index| panels[index].bounds.w).sum::<i32>().max(1)
}

/// Whether a panel is only some widgets over the backdrop, as a title screen's buttons are.
fn is_loose(panel: &Panel) -> bool {
    panel.frame == Frame::None && panel.shrinks_to.is_some()
}

/// Groups panels in reading order. Those that were side by side stay so, for as long as they fit.
fn rows_of(mut indices: Vec<usize>, panels: &[Panel], phone: Phone) -> Vec<Row> {
    indices.sort_by_key(|&index| (panels[index].bounds.y, panels[index].bounds.x));
    let mut rows: Vec<Row> = Vec::new();
    for index in indices {
        let own = panels[index].bounds;
        let is_beside = |&other: &usize| {
            let other = panels[other].bounds;
            own.y < other.bottom() && other.y < own.bottom() && !is_loose(&panels[index])
        };
        match rows.last_mut() {
            Some(row) if row.iter().any(is_beside) && !phone.squeezes(design_width(row, panels) + own.w) => {
                row.push(index);
                row.sort_by_key(|&index| panels[index].bounds.x);
            }
            _ => rows.push(vec![index]),
        }
    }
    rows
}

/// Shares `space` among the panels of a row, by their designed widths.
fn fill_row(row: &[usize], panels: &[Panel], space: Rect, boxes: &mut [Rect]) {
    let (total, mut used) = (design_width(row, panels), 0);
    for &index in row {
        let [left, right] = [used, used + panels[index].bounds.w].map(|edge| space.x + edge * space.w / total);
        boxes[index] = Rect { x: left, w: right - left, ..space };
        used += panels[index].bounds.w;
    }
}

/// Lowers the tallest heights until all of them fit in `room`.
fn fit_heights(heights: &mut [i32], room: i32) {
    let fits = |most: &i32| heights.iter().map(|height| height.min(most)).sum::<i32>() <= room;
    let most = (0..=room).rev().find(fits).unwrap_or(0);
    heights.iter_mut().for_each(|height| *height = most.min(*height));
}

/// Moves a panel that lies over the map, so that it keeps to the same edge of the map, or to its middle.
fn follow_map(panel: Rect, old: Rect, new: Rect) -> Rect {
    const AT_EDGE: i32 = 10;
    let along =
        |(start, length): (i32, i32), (old_start, old_length): (i32, i32), (new_start, new_length): (i32, i32)| {
            let (before, length) = (start - old_start, length.min(new_length));
            let halves = match before {
                ..=AT_EDGE => 0,
                _ if old_length - before - length <= AT_EDGE => 2,
                _ => ((before + length / 2) * 3 / old_length.max(1)).min(2),
            };
            (new_start + (before + (new_length - old_length) * halves / 2).min(new_length - length).max(0), length)
        };
    let (x, w) = along((panel.x, panel.w), (old.x, old.w), (new.x, new.w));
    let (y, h) = along((panel.y, panel.h), (old.y, old.h), (new.y, new.h));
    Rect::new(x, y, w, h)
}

/// Moves each edge of a box from the canvas `design` to `room`. Only what lies along `elastic` changes its size.
fn stretched(bounds: Rect, elastic: Rect, design: Size, room: Rect) -> Rect {
    let moved = |edge: i32, start: i32, length: i32, change: i32| {
        edge + (edge - start).min(length).max(0) * change / length.max(1)
    };
    let [left, right] = [bounds.x, bounds.right()].map(|x| moved(x, elastic.x, elastic.w, room.w - design.w));
    let [top, bottom] = [bounds.y, bounds.bottom()].map(|y| moved(y, elastic.y, elastic.h, room.h - design.h));
    Rect::new(room.x + left, room.y + top, (right - left).max(0), (bottom - top).max(0))
}

/// Gives the map all the room that the panels beside it leave. On an upright phone those go under it.
fn round_the_map(panels: &[Panel], map: usize, phone: Phone, design: Size, room: Rect) -> Vec<Rect> {
    let old = panels[map].bounds;
    let mut boxes: Vec<Rect> = panels.iter().map(|panel| stretched(panel.bounds, old, design, room)).collect();
    let is_round_map = |&index: &usize| panels[index].bounds.overlap(old) == old;
    let (over, beside): (Vec<usize>, Vec<usize>) =
        (0..panels.len()).filter(|it| !is_round_map(it)).partition(|&it| old.contains(panels[it].bounds.centre()));
    if phone.is_upright() {
        let (tall, low) = beside.into_iter().partition(|&index| panels[index].bounds.h > design.h / 2);
        let rows = [rows_of(low, panels, phone), rows_of(tall, panels, phone)].concat();
        let mut heights: Vec<i32> =
            rows.iter().map(|row| row.iter().map(|&index| panels[index].bounds.h).max().unwrap_or(0)).collect();
        fit_heights(&mut heights, room.h * 2 / 3);
        let mut space = Rect { h: room.h - heights.iter().sum::<i32>(), ..room };
        (0..panels.len()).filter(is_round_map).for_each(|index| boxes[index] = space);
        for (row, h) in rows.iter().zip(heights) {
            space = Rect { y: space.bottom(), h, ..space };
            fill_row(row, panels, space, &mut boxes);
        }
    }
    over.into_iter().for_each(|index| boxes[index] = follow_map(panels[index].bounds, old, boxes[map]));
    boxes
}

impl Layout<'_> {
    /// Returns the box of each of the screen's panels.
    pub(super) fn reflow(&self, screen: &Screen, phone: Phone, design: Size) -> Vec<Rect> {
        let (panels, room) = (&screen.panels[..], room_beside(screen, phone));
        match panels.iter().position(|panel| holds_map(&panel.elements)) {
            Some(map) => round_the_map(panels, map, phone, design, room),
            None if phone.is_upright() => self.one_under_another(panels, phone, room),
            None => self.grown_in_place(panels, design, room),
        }
    }

    fn wanted_height(&self, panel: &Panel, width: i32) -> i32 {
        self.panel_height(panel, width).max(if panel.shrinks_to.is_some() { 0 } else { panel.bounds.h })
    }

    fn one_under_another(&self, panels: &[Panel], phone: Phone, room: Rect) -> Vec<Rect> {
        let (rows, mut boxes) = (rows_of((0..panels.len()).collect(), panels, phone), vec![room; panels.len()]);
        let mut heights = Vec::new();
        for row in &rows {
            let w = room.w.min(design_width(row, panels) * 3 / 2);
            fill_row(row, panels, Rect { x: room.x + (room.w - w) / 2, w, ..room }, &mut boxes);
            heights.push(row.iter().map(|&it| self.wanted_height(&panels[it], boxes[it].w)).max().unwrap_or(0));
        }
        fit_heights(&mut heights, room.h);
        let stretches = |row: &Row| row.iter().any(|&index| stretches_any(&panels[index].elements));
        let (spare, stretchers) =
            (room.h - heights.iter().sum::<i32>(), rows.iter().filter(|it| stretches(it)).count());
        let mut y = room.y + if stretchers == 0 { spare / 2 } else { 0 };
        for (row, height) in rows.iter().zip(heights) {
            let h = height + if stretches(row) { spare / stretchers as i32 } else { 0 };
            row.iter().for_each(|&index| boxes[index] = Rect { y, h, ..boxes[index] });
            y += h;
        }
        boxes
    }

    /// Keeps the design, with each panel as much taller as its larger controls need.
    fn grown_in_place(&self, panels: &[Panel], design: Size, room: Rect) -> Vec<Rect> {
        const MOST_IN_A_ROW: usize = 3;
        let scaled: Vec<Rect> =
            panels.iter().map(|it| stretched(it.bounds, Rect::of_size(design), design, room)).collect();
        let grow = |(panel, &bounds): (&Panel, &Rect)| {
            let h = self.panel_height(panel, bounds.w).max(bounds.h).min(room.h);
            Rect { y: (bounds.y - (h - bounds.h) / 2).min(room.bottom() - h).max(room.y), h, ..bounds }
        };
        let mut grown: Vec<Rect> = panels.iter().zip(&scaled).map(grow).collect();
        let overlaps = |boxes: &[Rect]| {
            boxes.iter().flat_map(|one| boxes.iter().filter(|other| !one.overlap(**other).is_empty())).count()
        };
        if overlaps(&grown) > overlaps(&scaled) {
            // Lists that are left too little room are split into pages.
            if panels.len() > MOST_IN_A_ROW {
                return scaled;
            }
            fill_row(&Row::from_iter(0..panels.len()), panels, room, &mut grown);
            let centred = |(panel, bounds): (&Panel, Rect)| {
                let h = self.wanted_height(panel, bounds.w).min(room.h);
                let gap = if is_loose(panel) { 3 } else { 0 };
                Rect::new(bounds.x + gap, room.y + (room.h - h) / 2, bounds.w - 2 * gap, h)
            };
            return panels.iter().zip(grown).map(centred).collect();
        }
        grown
    }
}
