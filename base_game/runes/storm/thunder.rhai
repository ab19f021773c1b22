// Script of `thunder_rune`: a kill or a spell shocks the foes near the bearer, and near each of its allies.

import "runes/elemental/bearer" as bearer;
import "runes/storm/shock" as shock;

fn on_kill(me) {
    clap(me, this);
}

fn on_use(me, e) {
    if e.copy.has_tag("magic") {
        clap(me, this);
    }
}

// Once a round, so that the thunder's own kills do not set it off again.
fn clap(me, params) {
    if me.recall("thunder_turn", -1) == turn() {
        return;
    }
    me.remember("thunder_turn", turn());
    let struck = [];
    for rod in actors_near(me, params.ally_steps) {
        if rod != me && !(rod.takes_sides && me.is_ally(rod)) {
            continue;
        }
        let foes = [];
        for foe in bearer::foes_near(me, rod, params.steps) {
            if foe !in struck {
                foes.push(foe);
            }
        }
        shock::release(me, rod, foes, bearer::atk_over(me, params.divisor), struck);
        struck += foes;
    }
}
