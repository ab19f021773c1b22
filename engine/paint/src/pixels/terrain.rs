//! Terrain: tiles that move, and that join up with their neighbours.

use super::{
    Painter,
    camera::{Camera, Surface, animation_offset},
    canvas::{Stamp, blend},
};
use crate::{
    color::ColorExt,
    scene::{Look, MapScene},
};
use delvers_content::{
    Picture, Ref,
    defs::{Color, Pose, SpriteDef, TerrainDef},
};
use delvers_grid::{Pos, Rect, Size};
use std::borrow::Cow;

/// In an `edges` sprite, this colour cuts the terrain away, so that the floor shows.
const CUT: Color = Color::rgb(0xff00ff);

/// The four tiles of an `edges` sprite, from left to right.
#[derive(Clone, Copy)]
enum Edge {
    Lone,
    LeftToRight,
    UpToDown,
    InnerCorners,
}

/// Picks the edge for the quarter of a cell that lies toward `dx` and `dy`, from the three neighbours that touch it.
fn edge_toward(dx: i32, dy: i32, is_joined: impl Fn(i32, i32) -> bool) -> Option<Edge> {
    match (is_joined(dx, 0), is_joined(0, dy)) {
        (false, false) => Some(Edge::Lone),
        (true, false) => Some(Edge::LeftToRight),
        (false, true) => Some(Edge::UpToDown),
        (true, true) => (!is_joined(dx, dy)).then_some(Edge::InnerCorners),
    }
}

impl<'a> Painter<'a> {
    pub(super) fn terrain(&mut self, map: &MapScene, camera: &Camera, pos: Pos) {
        let layers: Vec<&TerrainDef> = map.ground.at(pos).terrains(self.content).collect();
        layers.into_iter().rev().for_each(|def| self.terrain_layer(def, map, camera, pos));
    }

    /// Returns a sprite's frame at `size`. Out of sight, a sprite is still.
    fn frame_at_size(
        &mut self,
        sprite: &Ref<SpriteDef>,
        size: Size,
        offset: Option<usize>,
    ) -> Option<Cow<'a, Picture>> {
        let look = Look::of_sprite(sprite);
        let frame = match offset {
            Some(offset) => self.idle_picture(&look, offset),
            None => self.posed_picture(&look, Pose::Idle, 0.0),
        };
        frame.map(|frame| if frame.size == size { Cow::Borrowed(frame) } else { Cow::Owned(frame.scaled_to(size)) })
    }

    fn terrain_layer(&mut self, def: &TerrainDef, map: &MapScene, camera: &Camera, pos: Pos) {
        let (tile, is_sideways) = (camera.tile(pos), def.sideways.is_some() && self.runs_sideways(def, map, pos));
        if def.looks_like_wall {
            return self.tile(def.sprite.as_ref(), tile);
        }
        // A terrain with edges is one sheet, so all its cells move in step.
        let offset = map.ground.is_visible(pos).then(|| if def.edges.is_some() { 0 } else { animation_offset(pos) });
        let sprite = def.sideways.as_ref().filter(|_| is_sideways).or(def.sprite.as_ref());
        let Some(body) = sprite.and_then(|sprite| self.frame_at_size(sprite, tile.size(), offset)) else {
            def.color.iter().for_each(|color| self.canvas.fill(tile, color.with_alpha(70)));
            let look = Look { sprite: None, glyph: def.glyph.or(def.name.chars().next()), color: def.color };
            return self.show(&look, None, tile, Stamp::default());
        };
        let Some(edges) =
            def.edges.as_ref().and_then(|edges| self.frame_at_size(edges, Size { w: 4 * tile.w, h: tile.w }, offset))
        else {
            return self.canvas.stamp(&body, tile.corner(), Stamp::default());
        };
        let content = self.content;
        let is_joined = |dx, dy| {
            let is_kin =
                |other: &TerrainDef| std::ptr::eq(other, def) || other.tags.iter().any(|tag| def.joins.contains(tag));
            camera.surface(pos.offset(dx, dy)) != Surface::Floor
                || map.ground.at(pos.offset(dx, dy)).terrains(content).any(is_kin)
        };
        let quarters =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (x, y, edge_toward(2 * x - 1, 2 * y - 1, is_joined)));
        if quarters.iter().all(|(.., edge)| edge.is_none()) {
            return self.canvas.stamp(&body, tile.corner(), Stamp::default());
        }
        let half = tile.w / 2;
        for (x, y, edge) in quarters {
            for (start, row) in self.canvas.rows(Rect::new(tile.x + x * half, tile.y + y * half, half, half)) {
                let (x, y) = ((start.x - tile.x) as usize, (start.y - tile.y) as usize);
                let rim = edge.map(|edge| &edges.pixels[(4 * y + edge as usize) * tile.w as usize + x..]);
                for (index, pixel) in row.iter_mut().enumerate() {
                    let rim = rim.map_or(Color::default(), |rim| rim[index]);
                    if rim != CUT {
                        blend(pixel, body.pixels[y * tile.w as usize + x + index]);
                        blend(pixel, rim);
                    }
                }
            }
        }
    }

    /// Whether the way through a door or over a bridge runs from left to right.
    fn runs_sideways(&self, def: &TerrainDef, map: &MapScene, pos: Pos) -> bool {
        let leads_on = |dx, dy| {
            let tile = map.ground.at(pos.offset(dx, dy));
            let is_same = tile.terrains(self.content).next().is_some_and(|other| std::ptr::eq(other, def));
            // An unseen cell behind a door is more likely floor than wall.
            if map.ground.is_seen(pos.offset(dx, dy)) { 2 * i32::from(tile.is_walkable || is_same) } else { 1 }
        };
        leads_on(-1, 0) + leads_on(1, 0) > leads_on(0, -1) + leads_on(0, 1)
    }
}
