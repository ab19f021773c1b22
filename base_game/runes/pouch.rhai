// Module: the hero's runes. Those that sit in no worn item are loose, and do nothing.

// Returns the ids of the hero's runes, oldest first.
fn owned() {
    run().recall("runes", []).filter(|id| is_defined("affixes", id))
}

fn add(id) {
    let all = run().recall("runes", []);
    if id !in all {
        run().remember("runes", all + [id]);
    }
}

fn sockets() {
    hero().rule("rune_sockets", #{})
}

// Returns the slot whose item holds the rune, or `()` if the rune is loose.
fn slot_of(id) {
    for slot in sockets().keys() {
        if hero().equipped(slot)?.has_affix(id) ?? false {
            return slot;
        }
    }
}

fn free_sockets(slot) {
    let worn = hero().equipped(slot) ?? return 0;
    sockets()[slot] - count_owned(worn.affixes)
}

fn count_owned(ids) {
    let count = 0;
    for id in owned() {
        if id in ids {
            count += 1;
        }
    }
    count
}

fn loosen(id) {
    for carried in hero().items() {
        if carried.has_affix(id) {
            carried.remove_affix(id);
        }
    }
}

// Moves the rune to the item in `slot`.
fn set(id, slot) {
    loosen(id);
    hero().equipped(slot).add_affix(id);
    let loosened = run().recall("loosened_runes", #{});
    loosened.remove(id);
    run().remember("loosened_runes", loosened);
}

// Takes the rune out, and leaves it out until the player sets it again.
fn set_aside(id) {
    loosen(id);
    let loosened = run().recall("loosened_runes", #{});
    loosened[id] = true;
    run().remember("loosened_runes", loosened);
}

// Sets a loose rune in the first free socket. Returns whether the rune now sits in something.
fn set_anywhere(id) {
    if slot_of(id) != () {
        return true;
    }
    for slot in sockets().keys() {
        if free_sockets(slot) > 0 && hero().equipped(slot).affix_fits(id) {
            set(id, slot);
            return true;
        }
    }
    loosen(id);
    false
}

// Moves the runes of gear that the hero has taken off or dropped into what is worn now. Runes in inherited gear, which
// are among `known`, become the hero's own.
fn gather(known) {
    for carried in hero().items() {
        for id in carried.affixes {
            if id in known {
                add(id);
            }
        }
    }
    let loosened = run().recall("loosened_runes", #{});
    for id in owned() {
        if id !in loosened {
            set_anywhere(id);
        }
    }
}
