// Module for effects that last a number of uses (charges) instead of a number of rounds.

// Starts the effect on the bearer with `count` charges.
fn grant(bearer, effect, count) {
    set_charges(bearer, effect, count);
    sustain(bearer, effect);
}

// Call this in the effect's `on_round_end`. It renews the effect's rounds, so that the effect does not run out and the
// number that the player sees is the charges left. The extra 1 is for the countdown that follows.
fn sustain(bearer, effect) {
    bearer.add_effect(effect, charges_left(bearer, effect) + 1);
}

// Spends one charge, and ends the effect if that was the last.
fn use_one(bearer, effect) {
    let remaining = charges_left(bearer, effect) - 1;
    if remaining > 0 {
        set_charges(bearer, effect, remaining);
    } else {
        set_charges(bearer, effect, ());
        bearer.remove_effect(effect);
    }
}

// An effect that was started without `grant` has one charge.
fn charges_left(bearer, effect) {
    bearer.recall("charges", #{})[effect] ?? 1
}

fn set_charges(bearer, effect, count) {
    let charges = bearer.recall("charges", #{});
    charges[effect] = count;
    bearer.remember("charges", charges);
}
