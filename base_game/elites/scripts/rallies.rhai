// Effect trait: allies within `steps` of the bearer have `effect`, with a strength of `percent` of the bearer's ATK.

fn on_round_end(me) {
    if !me.awake {
        return;
    }
    let strength = max(me.base_stat("atk") * this.percent / 100, 1);
    for ally in actors_near(me, this.steps) {
        if ally != me && ally.awake && me.is_ally(ally) {
            // One round for the countdown that follows, and one in which the ally acts.
            ally.add_effect(this.effect, 2, strength);
        }
    }
}

fn on_death(me) {
    for other in actors() {
        other.remove_effect(this.effect);
    }
}
