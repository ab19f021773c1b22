// Module: wakes the foes around a noisy actor.

// A foe that has no way to the noise sleeps on, as a boss does behind its gate.
fn make(me, steps) {
    let has_woken = false;
    for other in actors_near(me, steps) {
        if !other.awake && !other.is_hero && me.hates(other) && path(other, me) != () {
            has_woken = other.wake() || has_woken;
        }
    }
    if has_woken {
        say("Something has heard you.", "warning");
    }
}
