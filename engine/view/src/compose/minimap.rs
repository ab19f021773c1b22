//! The minimap and the level map.

use super::{Composer, map::tile_at};
use crate::landmarks::landmarks;
use delvers_content::defs::{EXIT, THREAT, VISIT};
use delvers_grid::{Pos, Rect, Size};
use delvers_paint::scene::{Ground, Mark, MinimapScene};
use delvers_world::World;

impl Composer<'_> {
    /// Builds a minimap for a box of at most this many canvas pixels.
    pub fn minimap(&self, size: Size) -> Option<MinimapScene> {
        Some(minimap(self.world()?, self.ui.medium.minimap_reach(self.on_screen(size))))
    }
}

/// Builds a minimap of what the player has seen within `reach` cells of the hero.
pub(crate) fn minimap(world: &World, reach: i32) -> MinimapScene {
    let area = Rect::around(world.hero().at, reach).overlap(world.level().layout().bounds());
    let ground = Ground::new(area, |pos| tile_at(world, pos));
    let unknown =
        area.cells().filter(|&pos| ground.at(pos).is_open && !ground.is_visible(pos) && world.is_frontier(pos));
    let marks = unknown.map(|pos| (Mark::Unknown, pos)).chain(marks(world)).collect();
    MinimapScene { ground, hero: world.hero().at, marks }
}

/// Returns the finds, exits and creatures that the player knows of, the most important last.
fn marks(world: &World) -> impl Iterator<Item = (Mark, Pos)> {
    let (level, cells) = (world.level(), |hint| landmarks(world, hint).into_iter().map(|(pos, _)| pos));
    let piles = level.piles().map(|(pos, _)| pos).filter(|&pos| level.is_seen(pos));
    let links = level.props().map(|(pos, _)| pos).filter(|&pos| level.is_seen(pos) && world.leads_away(pos));
    let threats =
        level.actors().filter(|it| world.is_revealed(it.at) && world.content()[&it.def].hints.contains_key(THREAT));
    (piles.chain(cells(VISIT)).map(|pos| (Mark::Find, pos)))
        .chain(links.chain(cells(EXIT)).map(|pos| (Mark::Exit, pos)))
        .chain(world.enemies_in_sight().into_iter().chain(threats).map(|enemy| (Mark::Enemy, enemy.at)))
        .chain([(Mark::Hero, world.hero().at)])
}
