// The figures for the last screen, and the bestiary. Nothing here bears on play.

fn on_damaged(me, e) {
    if me.is_hero {
        add("damage_taken", e.amount);
    } else if e.source == hero() {
        add("damage_dealt", e.amount);
    }
}

fn on_pick_up(me, e) {
    if me.is_hero && e.item == "base:gold" {
        add("gold_found", e.count);
    }
}

fn on_wake(me) {
    if me.id !in bestiary() {
        note(me.id, 0);
    }
}

fn on_death(me) {
    if me.hostile {
        add("kills", 1);
        note(me.id, 1);
    }
}

fn add(figure, amount) {
    run().remember(figure, run().recall(figure, 0) + amount);
}

// Each kind that any hero of the profile has met, and how many of it they have slain.
fn bestiary() {
    profile().recall("bestiary", #{})
}

fn note(id, slain) {
    let book = bestiary();
    book.set(id, (book.get(id) ?? 0) + slain);
    profile().remember("bestiary", book);
}

fn rule_bestiary(hero, book) {
    book + bestiary()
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
    !hero.alive
}
