// Script of the system `chronicle`: keeps the figures for the last screen, and the bestiary. It does not affect play.

fn on_damaged(me, e) {
    if me.is_hero {
        add_to_figure("damage_taken", e.amount);
    } else if e.source == hero() {
        add_to_figure("damage_dealt", e.amount);
    }
}

fn on_pick_up(me, e) {
    if me.is_hero && e.item == "base:gold" {
        add_to_figure("gold_found", e.count);
    }
}

fn on_wake(me) {
    if me.id !in bestiary() {
        add_to_bestiary(me.id, 0);
    }
}

fn on_death(me, e) {
    if me.is_hero && e.killer == () {
        run().remember("has_no_killer", true);
    }
    if me.hostile {
        add_to_figure("kills", 1);
        add_to_bestiary(me.id, 1);
    }
}

fn add_to_figure(figure, amount) {
    run().remember(figure, run().recall(figure, 0) + amount);
}

// Returns a map from the id of each actor that any hero of the profile has met to the number of them killed.
fn bestiary() {
    profile().recall("bestiary", #{})
}

fn add_to_bestiary(id, kills) {
    let kills_by_id = bestiary();
    kills_by_id.set(id, (kills_by_id.get(id) ?? 0) + kills);
    profile().remember("bestiary", kills_by_id);
}

fn rule_bestiary(hero, kills_by_id) {
    kills_by_id + bestiary()
}

fn rule_run_kills(hero, count) {
    run().recall("kills", 0)
}

fn rule_run_damage_dealt(hero, amount) {
    run().recall("damage_dealt", 0)
}

fn rule_run_damage_taken(hero, amount) {
    run().recall("damage_taken", 0)
}

fn rule_run_gold(hero, amount) {
    run().recall("gold_found", 0)
}

fn rule_hero_is_slain(hero, is_slain) {
    !hero.alive && !run().recall("has_no_killer", false)
}
