//! Drawing an item from a loot table.

use delvers_content::{
    Content, Ref,
    defs::{ItemDef, LootDef},
};
use delvers_grid::Random;

enum Draw<'a> {
    Item(&'a Ref<ItemDef>),
    Table(&'a Ref<LootDef>),
    Nothing,
}

pub(crate) fn draw_loot(table: &Ref<LootDef>, content: &Content, random: &mut Random) -> Option<Ref<ItemDef>> {
    let def = &content[table];
    let items = def.items.iter().map(|(item, weight)| (Draw::Item(item), weight));
    let tables = def.tables.iter().map(|(table, weight)| (Draw::Table(table), weight));
    let nothing = std::iter::once(&def.nothing).map(|weight| (Draw::Nothing, weight));
    match random.weighted(items.chain(tables).chain(nothing).map(|(draw, weight)| (draw, weight.get() as u32)))? {
        Draw::Item(item) => Some(item.clone()),
        Draw::Table(inner) => draw_loot(inner, content, random),
        Draw::Nothing => None,
    }
}
