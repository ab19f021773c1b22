// Module: stuns an actor. Use it instead of adding an effect such as `dazed` directly.

// Puts the stun `effect` on the target if `rule_may_be_stunned` allows it. That rule is false during a stun and just
// after one, so that no actor can be kept stunned for ever.
fn inflict(target, effect) {
    if target.alive && target.rule("may_be_stunned", true) {
        target.add_effect(effect);
    }
}
