// Module: counts toward deeds.

// Adds one to a count in `store`, and returns the count.
fn add(store, key) {
    let count = store.recall(key, 0) + 1;
    store.remember(key, count);
    count
}

// Advances a deed that counts different things, unless the profile has had this one before.
fn collect(deed, thing) {
    let key = `collected_for_${deed}`;
    let had = profile().recall(key, []);
    if thing !in had {
        profile().remember(key, had + [thing]);
        advance_deed(deed, 1);
    }
}
