// For effects that last a number of uses rather than of rounds.

fn grant(bearer, effect, count) {
    set(bearer, effect, count);
    sustain(bearer, effect);
}

// Call it at the end of each round. It tops the rounds up, so the number that the player sees is the charges left.
fn sustain(bearer, effect) {
    bearer.add_effect(effect, left(bearer, effect) + 1);
}

// The effect ends with its last charge.
fn use_one(bearer, effect) {
    let rest = left(bearer, effect) - 1;
    if rest > 0 {
        set(bearer, effect, rest);
    } else {
        set(bearer, effect, ());
        bearer.remove_effect(effect);
    }
}

// An effect that was started without `grant` has one charge.
fn left(bearer, effect) {
    bearer.recall("charges", #{})[effect] ?? 1
}

fn set(bearer, effect, count) {
    let charges = bearer.recall("charges", #{});
    charges[effect] = count;
    bearer.remember("charges", charges);
}
