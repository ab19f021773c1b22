// Traps spring for enemies as they do for the hero, and can be used against them.
fn springs_for(actor) {
    actor.rule("springs_traps", true)
}
