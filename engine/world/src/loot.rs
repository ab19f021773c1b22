//! Drawing an item from a loot table, and rolling its affixes.

use crate::Item;
use delvers_content::{
    Content, Ref,
    defs::{AffixDef, ItemDef, LootDef},
};
use delvers_grid::Random;

enum Draw<'a> {
    Item(&'a Ref<ItemDef>),
    Table(&'a Ref<LootDef>),
    Nothing,
}

/// Draws once. Each table on the way rolls its own affixes, for a level of this depth.
pub(crate) fn draw_loot(table: &Ref<LootDef>, depth: i32, content: &Content, random: &mut Random) -> Option<Item> {
    let def = &content[table];
    let items = def.items.iter().map(|(item, weight)| (Draw::Item(item), weight));
    let tables = def.tables.iter().map(|(table, weight)| (Draw::Table(table), weight));
    let nothing = std::iter::once(&def.nothing).map(|weight| (Draw::Nothing, weight));
    let draws = items.chain(tables).chain(nothing).map(|(draw, weight)| (draw, weight.get() as u32));
    let mut item = match random.weighted(draws)? {
        Draw::Item(item) => item.clone().into(),
        Draw::Table(inner) => draw_loot(inner, depth, content, random)?,
        Draw::Nothing => return None,
    };
    if !def.affixes.is_empty() {
        // A stream of their own, so that giving a table affixes changes no other roll.
        roll_affixes(&mut item, def, depth, content, &mut random.branch(table.as_str()));
    }
    Some(item)
}

fn roll_affixes(item: &mut Item, table: &LootDef, depth: i32, content: &Content, random: &mut Random) {
    let percent = (table.affix_chance.get() + table.affix_chance_per_depth.get() * depth).max(0);
    for _ in 0..percent / 100 + i32::from(random.chance(percent % 100)) {
        let is_possible = |id: &Ref<AffixDef>| {
            let affix = &content[id];
            affix.fits(&content[&*item])
                && affix.depths.is_none_or(|depths| depths.range().contains(&depth))
                && !item.stored_affixes().contains(id)
        };
        let possible = table.affixes.iter().filter(|(id, _)| is_possible(id));
        let Some(affix) = random.weighted(possible.map(|(id, weight)| (id, weight.get() as u32))) else { return };
        item.change(|own| own.affixes.push(affix.clone()));
    }
}
