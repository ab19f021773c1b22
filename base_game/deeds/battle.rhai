// Script of the system `deeds_of_battle`: earns the deeds that ask who was slain, and by whom.

import "deeds/tally" as tally;

fn on_use(me, e) {
    if me.is_hero && e.item == "base:poultice" {
        run().remember("has_used_a_poultice", true);
    }
}

fn on_death(me, e) {
    if !me.hostile {
        return;
    }
    let killer = if e.killer?.alive ?? false { e.killer };
    if me.id in this.bosses {
        earn(this.bosses[me.id]);
    }
    if me.has_tag("boss") {
        boss_falls(killer);
    }
    if me.rule("is_elite", false) {
        advance_deed("big_game", 1);
    }
    if killer == () || killer.hostile {
        return;
    }
    if killer.is_hero {
        if killer.has_effect("shuttered") && tally::add(level(), "shuttered_kills") >= this.shuttered_kills {
            earn("night_shift");
        }
    } else if killer.is_ally(hero()) && tally::add(run(), "allies_kills") >= this.allies_kills {
        earn("management");
    }
}

fn boss_falls(killer) {
    if !run().recall("has_used_a_poultice", false) {
        earn("walk_it_off");
    }
    if run_date() != () && !is_retry() {
        earn("day_job");
    }
    if killer?.id == "base:herded_goose" {
        earn("honk");
    }
}
