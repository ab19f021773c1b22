// On the map, a monster comes a little way from its post toward the hero, and pounces from the next cell.
import "battle/menu" as menu;
import "battle/state" as state;

// Only a step draws monsters. After a word with someone, a battle would open on top of the dialogue.
fn on_step(me) {
    if me.is_hero { run().remember("has_stepped", true); }
}

fn on_round_end(hero) {
    if !run().recall("has_stepped", false) { return; }
    run().remember("has_stepped", ());
    for monster in actors() {
        if state::foe() != () { return; }
        if !monster.has_tag("monster") || turn() < monster.recall("puzzled_until", 0) { continue; }
        if distance(monster, hero) <= this.notices_within && line_of_sight(monster, hero) { approach(monster, hero); }
        if distance(monster, hero) == 1 { menu::begin(hero, monster); }
    }
}

// It never walks back or sidesteps: a monster that came and went in a gap would keep turning a click-to-walk round.
fn approach(monster, hero) {
    let post = monster.recall("post", monster.pos);
    for cell in ray(monster, hero, 1) {
        if distance(cell, post) <= monster.rule("leash", 0) { monster.step_to(cell); }
    }
}
