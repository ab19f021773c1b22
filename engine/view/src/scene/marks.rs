//! What a chart of the level points out, for either painter.

use crate::app::hinted;
use delvers_content::defs::{Color, EXIT, Skin, THREAT, VISIT};
use delvers_grid::{Pos, Rect};
use delvers_world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Unknown,
    Find,
    Exit,
    Enemy,
    Hero,
}

impl Mark {
    pub fn color(self, skin: &Skin) -> Color {
        match self {
            Self::Unknown => skin.good,
            Self::Find => skin.accent,
            Self::Exit => Color::rgb(0x7fe8f0),
            Self::Enemy => skin.bad,
            Self::Hero => skin.bright,
        }
    }
}

/// What a map of `known` points out, the most important last.
pub(crate) fn map_marks(world: &World, known: Rect) -> Vec<(Mark, Pos)> {
    let (level, cells) = (world.level(), |hint| hinted(world, hint).into_iter().map(|(pos, _)| pos));
    let unknown = known.cells().filter(|&pos| !world.is_visible(pos) && world.is_frontier(pos));
    let piles = level.piles().map(|(pos, _)| pos).filter(|&pos| level.is_seen(pos));
    let links = level.props().map(|(pos, _)| pos).filter(|&pos| level.is_seen(pos) && world.leads_away(pos));
    let threats =
        level.actors().filter(|it| world.is_revealed(it.at) && world.content()[&it.def].hints.contains_key(THREAT));
    (unknown.map(|pos| (Mark::Unknown, pos)))
        .chain(piles.chain(cells(VISIT)).map(|pos| (Mark::Find, pos)))
        .chain(links.chain(cells(EXIT)).map(|pos| (Mark::Exit, pos)))
        .chain(world.enemies_in_sight().into_iter().chain(threats).map(|enemy| (Mark::Enemy, enemy.at)))
        .chain([(Mark::Hero, world.hero().at)])
        .collect()
}
