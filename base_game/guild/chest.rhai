// The chest's contents. An item whose mod is missing stays in the memory, but is not shown and takes no place.

fn contents() {
    profile().recall("guild_chest", []).filter(|kept| kept.exists)
}

fn is_full() {
    contents().len() >= hero().rule("guild_chest_places", 0)
}

fn put(arriving) {
    profile().remember("guild_chest", profile().recall("guild_chest", []) + [arriving]);
    if arriving.exists {
        say(text("{item} goes to the Guild Chest.", #{ item: arriving }), "accent");
    }
}

fn take_out(leaving) {
    let stored = profile().recall("guild_chest", []);
    stored.remove(stored.index_of(leaving));
    profile().remember("guild_chest", stored);
}

// Options for a prompt: one for each different item, with its `count`.
fn entries(items) {
    let found = [];
    for kept in items {
        let place = found.map(|entry| entry.item).index_of(kept);
        if place < 0 {
            found.push(#{ item: kept, count: 1 });
        } else {
            found[place].count += 1;
        }
    }
    found
}
