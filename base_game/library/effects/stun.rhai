// A stun cannot be prolonged, nor follow hard on another, so nobody is kept helpless for ever.
fn inflict(target, effect) {
    if target.alive && target.rule("may_be_stunned", true) {
        target.add_effect(effect);
    }
}
