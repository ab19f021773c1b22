// The chest's contents. An item whose mod is missing stays in the memory, but is not shown and takes no place.

fn contents() {
    profile().recall("guild_chest", []).filter(|kept| kept.exists)
}

fn is_full() {
    contents().len() >= hero().rule("guild_chest_places", 0)
}

fn put(arriving) {
    profile().remember("guild_chest", profile().recall("guild_chest", []) + [arriving]);
    say(text("{item} goes to the Guild Chest.", #{ item: arriving }), "accent");
}

fn take_out(leaving) {
    let all = profile().recall("guild_chest", []);
    all.remove(all.index_of(leaving));
    profile().remember("guild_chest", all);
}

// Options for a prompt, one for each different item.
fn entries(items) {
    let distinct = [];
    for kept in items {
        if kept !in distinct {
            distinct.push(kept);
        }
    }
    distinct.map(|kept| #{ item: kept })
}
