// Module: reads and changes the Guild Chest, which is a list of items in the profile's memory.
// An item whose mod is missing stays in that list, but is not shown and does not take up a place.

fn contents() {
    profile().recall("guild_chest", []).filter(|stored_item| stored_item.exists)
}

fn is_full() {
    contents().len() >= hero().rule("guild_chest_places", 0)
}

fn put(new_item) {
    profile().remember("guild_chest", profile().recall("guild_chest", []) + [new_item]);
    if new_item.exists {
        say(text("{item} goes to the Guild Chest.", #{ item: new_item }), "accent");
    }
}

fn take_out(taken_item) {
    let stored = profile().recall("guild_chest", []);
    let index = stored.index_of(taken_item);
    if index >= 0 {
        stored.remove(index);
    }
    profile().remember("guild_chest", stored);
}

// Returns entries for `ask`: one for each different item in `items`, with its `count`.
fn entries(items) {
    let entry_list = [];
    for stored_item in items {
        let index = entry_list.map(|entry| entry.item).index_of(stored_item);
        if index < 0 {
            entry_list.push(#{ item: stored_item, count: 1 });
        } else {
            entry_list[index].count += 1;
        }
    }
    entry_list
}
