//! All that the hero has seen of the level, two pixels to a cell.

use super::{INK, Painter, Shades};
use delvers_grid::{Pos, Rect};

const DOT: i32 = 2;

impl Painter<'_> {
    pub(super) fn minimap(&mut self, bounds: Rect) {
        let (skin, inner) = (self.skin, bounds.grown(-1));
        self.canvas.fill(bounds, INK);
        self.canvas.bevel(bounds, skin.muted, skin.border);
        let Some(world) = self.app.world.as_ref() else { return };
        let (level, hero) = (world.level(), world.hero().at);
        // Centred on what is known while that fits, and otherwise moved just enough to keep the hero well inside.
        let nearby = Rect::around(hero, inner.w.max(inner.h) / DOT).overlap(level.layout().bounds());
        let known = Rect::bounding(nearby.cells().filter(|&pos| level.is_seen(pos))).unwrap_or(Rect::around(hero, 0));
        let follow = |centre: i32, hero: i32, span: i32| {
            centre.clamp(hero - (span / DOT / 2 - 4).max(0), hero + (span / DOT / 2 - 4).max(0))
        };
        let centre = Pos::new(follow(known.centre().x, hero.x, inner.w), follow(known.centre().y, hero.y, inner.h));
        let clip = self.canvas.narrow_to(inner);
        for pos in known.cells().filter(|&pos| level.is_seen(pos)) {
            let is_of_note = level.prop_at(pos).is_some_and(|prop| !self.content[&prop.def].hints.is_empty())
                || !level.items_at(pos).is_empty();
            let color = match world.actor_at(pos).filter(|_| world.is_revealed(pos)) {
                Some(actor) if actor.is_hostile(self.content) => skin.bad,
                Some(_) => skin.bright,
                None if is_of_note => skin.accent,
                None if !level.layout().is_open(pos) => {
                    if world.is_visible(pos) {
                        skin.normal.toward(INK, 70)
                    } else {
                        skin.border
                    }
                }
                // A way on that has not been looked into yet.
                None if pos.neighbours().into_iter().any(|next| !level.is_seen(next)) && !world.is_visible(pos) => {
                    skin.good.toward(INK, 90)
                }
                None if world.is_visible(pos) => skin.normal.toward(skin.panel, 175),
                None => skin.button.toward(INK, 90),
            };
            self.canvas.fill(
                Rect::new(
                    inner.centre().x + (pos.x - centre.x) * DOT,
                    inner.centre().y + (pos.y - centre.y) * DOT,
                    DOT,
                    DOT,
                ),
                color,
            );
        }
        self.canvas.restore_clip(clip);
    }
}
