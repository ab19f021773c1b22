// The engine has no damage formula of its own. This is the game's.
fn rule_damage(me, amount, e) {
    amount + me.stat("might")
}

fn on_quest_done(hero, e) {
    if state_of("lost_key") == "done" {
        win();
    }
}
