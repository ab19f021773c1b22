// Module for trap traits: decides who sets off a trap.

// Returns whether the actor sets off traps. Enemies do too, so the player can use traps against them.
fn springs_for(actor) {
    actor.rule("springs_traps", true)
}
