// Opening a battle, and what it offers. A power that cannot be used stays in its place and says why.
import "battle/state" as state;
import "hero/charge" as charge;
import "hero/levels" as levels;
import "monsters/growth" as growth;

const BOXES = [
    #{ id: "small", name: "A rattle", note: "Spends 25 charge", charge: 25, percent: 200, show: "fx_box_1" },
    #{ id: "medium", name: "A growl", note: "Spends 50 charge", charge: 50, percent: 330, show: "fx_box_2" },
    #{ id: "large", name: "A roar", note: "Spends 75 charge", charge: 75, percent: 480, show: "fx_box_3" },
    #{ id: "huge", name: "The whole beast", note: "Spends 100 charge", charge: 100, percent: 650, show: "fx_box_4" },
];

fn begin(hero, foe) {
    if state::foe() != () { return; }
    growth::keep_up(foe, 0);
    run().remember("foe", foe);
    run().remember("glass_before_battle", hero.count("glass_shard"));
    foe.remember("turns_taken", 0);
    sound("encounter");
    let opening = if foe.has_tag("boss") {
        text("{foe} bolts the door, and rolls up his sleeves.", #{ foe: foe })
    } else {
        text("{foe} blocks your way!", #{ foe: foe })
    };
    say(opening, "warning");
    offer_actions(hero);
}

fn offer_actions(hero) {
    let flee_note = if state::flee_presses() > 0 { "Keep pressing!" } else { "Press it four times" };
    offer("battle", hero, [
        action("attack", "Attack", "A good, honest thump", ()),
        action("heal", "Heal", "Spends 1 star", why_no_heal(hero)),
        action("lens", "The Lens", "Spends 2 glass", why_no_lens(hero)),
        action("box", "The Mutant Box", "Spends charge", why_no_box(hero)),
        action("flee", "Flee", flee_note, why_no_flight()),
    ]);
}

fn offer_boxes(hero) {
    let entries = [];
    for size in BOXES {
        entries.push(size + #{ icon: "save_christmas:act_box", enabled: charge::held() >= size.charge });
    }
    offer("box", hero, entries);
}

// The last exchange stays on the screen until the player has seen it.
fn offer_to_leave(hero) { offer("battle", hero, []); }

fn offer(prompt, hero, entries) { ask(prompt + "_" + hero.rule("arena", "snow"), #{}, entries); }

fn action(id, name, note, objection) {
    #{ id: id, name: name, note: objection ?? note, icon: "save_christmas:act_" + id, enabled: objection == () }
}

fn why_no_heal(hero) {
    if !levels::knows(hero, "heal") { return "Learnt at level 2"; }
    if hero.pool("stars") == 0 { return "No stars left"; }
    if hero.pool("hp") == hero.stat("hp") { return "You are not hurt"; }
}

fn why_no_lens(hero) {
    if !levels::knows(hero, "lens") { return "Learnt at level 4"; }
    if state::lens_turns() > 0 { return "Already raised"; }
    if hero.pool("lens") == 0 { return "No uses until you rest"; }
    if hero.count("glass_shard") < state::GLASS_PER_LENS { return "Needs 2 glass"; }
}

fn why_no_box(hero) {
    if !levels::knows(hero, "box") { return "Learnt at level 6"; }
    if charge::held() < BOXES[0].charge { return "Needs 25 charge"; }
}

fn why_no_flight() {
    if state::foe().has_tag("boss") { return "The door is bolted"; }
    if state::escapes_in_a_row() >= state::MOST_ESCAPES { return "Too puffed to run again"; }
}
