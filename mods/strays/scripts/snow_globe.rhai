// The library's stun respects whatever is proof against one.
import "base:library/effects/stun" as stun;

// A refusal costs neither the turn nor the globe.
fn refusal(me) {
    if foes_near(me, this.steps).is_empty() { "No foe is near enough." }
}

fn activate(me) {
    let foes = foes_near(me, this.steps);
    show_burst("base:frost_dart", foes);
    for foe in foes {
        stun::inflict(foe, "base:icelocked");
    }
}

// A loop, because a closure given to `filter` could not see `me`.
fn foes_near(me, steps) {
    let foes = [];
    for other in actors_near(me, steps) {
        if me.hates(other) && me.sees(other) {
            foes.push(other);
        }
    }
    foes
}
