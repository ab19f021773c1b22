// What happens by arriving somewhere or finding something.

fn on_arrive(hero, e) {
    switch level_id() {
        "save_christmas:village" => {
            if e.first { ask("intro"); }
            come_home("tilda_is_found", "tilda_at_home", pos(12, 9));
            come_home("osk_is_free", "osk_at_home", pos(13, 9));
        }
        "save_christmas:pond" => listen("search.pond", "No cries here: they come from the east, beyond the village."),
        "save_christmas:firwood" => listen("search.firwood", "The cries are louder here, and something is growling."),
    }
}

fn on_pick_up(me, e) {
    if e.item == "save_christmas:shovel" { advance("ice.shovel"); }
}

// Those who are rescued set off home as soon as they have had their say.
fn on_choice(hero, e) {
    if e.prompt == "save_christmas:intro_shard" { drop_first_shard(hero); }
    if e.prompt in ["save_christmas:tilda_leaves", "save_christmas:osk_leaves"] {
        for actor in actors() {
            if actor.has_tag("rescued") { actor.remove(); }
        }
    }
}

fn listen(objective, words) {
    if state_of(objective) == "active" { say(words, "accent"); }
    advance(objective);
}

fn come_home(flag, person, place) {
    if run().recall(flag, false) && !level().recall(person, false) {
        level().remember(person, true);
        spawn(person, place);
    }
}

fn drop_first_shard(hero) {
    let place = hero.offset(-2, 0);
    show_flight("glass_shard", hero.offset(-7, -7), place);
    place_item("glass_shard", place, 1);
    sound("lens");
    show_hint("Walk onto the shard to pick it up. Walk into people, signs and doors.");
}

fn rule_battles_won(hero, shown) { run().recall("battles_won", 0) }

fn on_quest_done(hero, e) { sound("quest"); }
