// The engine has no damage formula of its own. This is the game's.
fn rule_damage(me, amount, e) {
    amount + me.stat("might")
}

fn on_arrive(hero) {
    say("Bring three moon shards to the gate.", "accent");
    say("The number pad moves you, and so do the letters around S.");
}
