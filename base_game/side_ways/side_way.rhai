// Trait for a system: hides a side labyrinth's key, places and opens its way in, and leads the hero back to the descent.

import "library/hints" as hints;

// Each `would_cut_off` searches the whole map.
const MOST_SEARCHES = 16;

fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    if level_id() == this.key_in && random("side_ways", 1, 100) <= this.chance {
        hide_key(this.key);
    }
    if level_id() == this.way_in {
        place_way(hero, this.locked);
    }
    if level_id() == this.level {
        hero.take(this.key, 1);
    }
}

fn hide_key(key) {
    let bearers = enemies().filter(|enemy| !enemy.has_tag("boss"));
    if !bearers.is_empty() {
        bearers[random("side_ways", 0, bearers.len() - 1)].remember("side_key", key);
    }
}

// The way lies in an enemy's room, so that it is found, and where it blocks nobody.
fn place_way(hero, locked) {
    let searches = 0;
    for enemy in enemies() {
        for cell in enemy.room_cells(12) {
            if cell.is_free() && cell.terrain_at() == () && cell.prop_at() == () && cell.items_at().is_empty() {
                searches += 1;
                if searches > MOST_SEARCHES {
                    return;
                }
                if !cell.would_cut_off() && path(hero, cell) != () {
                    place_prop(locked, cell);
                    return;
                }
            }
        }
    }
}

// The key goes straight to the hero, since its bearer may have fallen into a chasm.
fn on_death(me) {
    if level_id() == this.key_in && me.recall("side_key", ()) == this.key {
        hero().give(this.key);
        hints::once("side_key", "This key opens a side labyrinth, somewhere ahead.");
    }
}

fn on_portal_opened(hero) {
    if level_id() != this.way_in || hero.count(this.key) == 0 {
        return;
    }
    for prop in props() {
        if prop.id == this.locked {
            let way = place_prop(this.open, prop.pos);
            way.remember("side", #{ level: this.level, prompt: this.prompt });
            reveal([way]);
            say("Your key grows warm. A side way opens.", "accent");
        }
    }
}

fn rule_way_on(hero, next) {
    if level_id() == this.level { run().recall("rejoins_at", next) } else { next }
}

// A side labyrinth is risk and reward enough.
fn rule_takes_omens(hero, takes, e) {
    takes && e.level != this.level
}
