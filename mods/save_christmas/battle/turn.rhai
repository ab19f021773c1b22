// One exchange of a battle: the hero's choice, the monster's answer, and then the menu again.
import "battle/actions" as actions;
import "battle/foe" as monster;
import "battle/menu" as menu;
import "battle/outcome" as outcome;
import "battle/state" as state;

fn chosen(hero, choice) {
    let foe = state::foe();
    // A reload may have taken the monster away.
    if foe == () || !foe.alive { return state::clear(); }
    let picked = if choice.entry == () { choice.option } else { choice.entry.id };
    switch picked {
        "continue" => return outcome::leave(hero, foe),
        "box" => return menu::offer_boxes(hero),
        "back" => return menu::offer_actions(hero),
        "flee" => return press_flee(hero, foe),
        "attack" => actions::swing(hero, foe),
        "heal" => actions::mend(hero),
        "lens" => actions::raise_lens(hero),
        _ => actions::open_box(hero, foe, choice.entry),
    }
    run().remember("flee_presses", 0);
    if !state::is_beaten(foe) { monster::take_turn(foe, hero); }
    go_on(hero, foe);
}

// The monster gets one turn, halfway through.
fn press_flee(hero, foe) {
    let presses = state::flee_presses() + 1;
    if presses == state::PRESSES_TO_FLEE { return outcome::escape(foe); }
    run().remember("flee_presses", presses);
    sound("flee_step");
    show_pose(hero, "walk");
    if presses == 1 { say("You turn to run, and your boots skid on the spot!"); }
    if presses == state::PRESSES_TO_FLEE / 2 { monster::take_turn(foe, hero); }
    go_on(hero, foe);
}

fn go_on(hero, foe) {
    if state::is_beaten(foe) {
        outcome::announce_victory(hero, foe);
    } else if state::is_beaten(hero) {
        outcome::announce_defeat(hero);
    } else {
        menu::offer_actions(hero);
    }
}
