//! Host functions for what sets one copy of an item apart: affixes, levels, charges and being identified.

use super::{Context, Registry, act, look, track};
use crate::{
    Item, World,
    rules::Source,
    script::{handles::ItemHandle, lending::RhaiResult, list, optional},
};
use delvers_content::{Content, Ref, defs::AffixDef};

/// Answers a question about a copy as it is now.
pub(super) fn query_copy<T>(
    item: &ItemHandle,
    question: impl FnOnce(&Item, &World) -> Result<T, String>,
) -> RhaiResult<T> {
    track(|world| {
        let handle = item.def(world).map(|_| item.clone())?;
        question(&world.track(move |world| handle.current(world).clone()), world)
    })
}

/// Changes a copy, and returns its handle so that calls can be chained.
pub(super) fn change_copy(
    handle: &mut ItemHandle,
    change: impl FnOnce(&mut Item, &World) -> Result<(), String>,
) -> RhaiResult<ItemHandle> {
    act(|world| {
        let mut item = handle.def(world).map(|_| handle.current(world).clone())?;
        change(&mut item, world)?;
        handle.store(item, world);
        Ok(handle.clone())
    })
}

fn affix_ids(item: &Item, content: &Content) -> rhai::Dynamic {
    list(item.affixes(content).map(Ref::to_string))
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Item copies";
    api.add(
        "make_item(id: item id) -> Item",
        "A new plain copy that nobody has yet. It is the same as `item(id)`.",
        |context: Context, id: &str| {
            track(|world| world.find(&context, id).map(|def| ItemHandle::from(Item::from(def))))
        },
    );
    api.add(
        "this_item() -> Item or ()",
        "In the script of an item or an affix, the very copy that it runs for.",
        || {
            look(|world| {
                let Some(Source::Item(mut handle)) = world.dispatch.source.clone() else {
                    return Ok(rhai::Dynamic::UNIT);
                };
                handle.item = handle.current(world).clone();
                Ok(rhai::Dynamic::from(handle))
            })
        },
    );
    api.add(
        "Item.name -> string",
        "The name that the player knows the copy by, untranslated. For a message, use `text`.",
        |item: &mut ItemHandle| {
            look(|world| item.def(world).map(|_| world.label_of(item.current(world)).name(world.content())))
        },
    );
    register_affixes(api);
    api.add("Item.level -> int", "The copy's upgrade level. It starts at 0.", |item: &mut ItemHandle| {
        query_copy(item, |item, _| Ok(item.level()))
    });
    api.add_action(
        "upgrade(item: Item, levels: int) -> Item",
        "Raises the upgrade level, or lowers it, within ±1,000.",
        |item: &mut ItemHandle, levels: i64| {
            change_copy(item, |item, _| {
                item.set_level(item.level().saturating_add(levels));
                Ok(())
            })
        },
    );
    api.add(
        "Item.charges -> int or ()",
        "The uses that are left, or `()` for an item without `charges`.",
        |item: &mut ItemHandle| query_copy(item, |item, world| Ok(optional(item.charges(world.content())))),
    );
    api.add_action(
        "recharge(item: Item, charges: int) -> Item",
        "Adds charges, up to the item's `charges`. A negative number takes them away.",
        |item: &mut ItemHandle, charges: i64| {
            change_copy(item, |item, world| {
                item.set_charges(item.charges(world.content()).unwrap_or(0).saturating_add(charges), world.content());
                Ok(())
            })
        },
    );
    api.add(
        "Item.is_identified -> bool",
        "False while the player knows the item only by its look.",
        |item: &mut ItemHandle| look(|world| item.def(world).map(|_| world.is_identified(&item.item.def))),
    );
    api.add_action(
        "identify(item: Item) -> bool",
        "Reveals every copy of the item, for the rest of the run. Returns whether it was unknown.",
        |item: ItemHandle| act(|world| item.def(world).map(drop).map(|()| world.identify(&item.item))),
    );
}

fn register_affixes(api: &mut Registry) {
    api.add(
        "Item.affixes -> [string]",
        "The ids of the copy's affixes, without those whose mod is missing.",
        |item: &mut ItemHandle| query_copy(item, |item, world| Ok(affix_ids(item, world.content()))),
    );
    api.add(
        "has_affix(item: Item, affix: affix id) -> bool",
        "Whether the copy has the affix.",
        |context: Context, item: ItemHandle, affix: &str| {
            query_copy(&item, |item, world| Ok(item.stored_affixes().contains(&world.find(&context, affix)?)))
        },
    );
    api.add(
        "affix_fits(item: Item, affix: affix id) -> bool",
        "Whether the item can have the affix.",
        |context: Context, item: ItemHandle, affix: &str| {
            track(|world| Ok(world.content()[&world.find::<AffixDef>(&context, affix)?].fits(item.def(world)?)))
        },
    );
    api.add_action(
        "add_affix(item: Item, affix: affix id) -> Item",
        "Adds an affix, unless the copy has it. It is an error if the affix does not fit.",
        |context: Context, item: &mut ItemHandle, affix: &str| {
            change_copy(item, |item, world| item.add_affix(&world.find(&context, affix)?, world.content()))
        },
    );
    api.add_action(
        "remove_affix(item: Item, affix: affix id) -> Item",
        "Removes an affix, if the copy has it.",
        |context: Context, item: &mut ItemHandle, affix: &str| {
            change_copy(item, |item, world| {
                world.find(&context, affix).map(|affix| item.change(|own| own.affixes.retain(|it| *it != affix)))
            })
        },
    );
}
