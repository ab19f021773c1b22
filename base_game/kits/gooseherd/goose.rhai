// Behaviour of the actor `herded_goose`: fights as a rune's ally does. When it is beaten, it sulks in its basket.

import "runes/summoning/ally" as ally;

fn on_spawn(me) {
    for name in this.shares.keys() {
        me.raise(name, max(hero().stat(name), 0) * this.shares[name] / 100);
    }
}

fn act(me) {
    if !me.use_traits() && !ally::steps_aside(me) {
        ally::fight(me);
    }
}

fn on_death(me) {
    say("The goose flaps home to sulk.", "warning");
    hero().add_effect("goose_sulking");
    hero().emit("ally_ended", #{ at: me.pos });
}

// The hero should not pay for the goose's careless step.
fn rule_springs_traps(me, springs) {
    false
}
