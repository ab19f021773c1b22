// Script of the belts: carries whoever ends a round on one without having moved. So a walk always goes where it is
// aimed, and a dodge is never undone.

import "base:library/hints" as hints;
import "sides/boilers/scripts/belts" as belts;

fn stepped_on(me, actor) {
    belts::spare(actor);
}

// Those ahead move first, so that a queue keeps together.
fn stood_on(me, actor) {
    let queue = [];
    let rider = actor;
    while rider != () && is_riding(rider) {
        belts::spare(rider);
        let heading = belts::heading_at(rider.pos);
        queue.push([rider, heading]);
        rider = actor_at(belts::ahead(rider.pos, heading));
    }
    queue.reverse();
    for ride in queue {
        carry(ride[0], ride[1]);
    }
}

fn is_riding(actor) {
    (actor.is_hero || actor.awake) && !belts::is_spared(actor) && actor.pos.ground_has_tag("belt")
        && !actor.moves_by("fly") && !actor.has_tag("bolted")
}

fn carry(rider, heading) {
    if rider.push(belts::ahead(rider.pos, belts::opposite(heading)), 1) > 0 && rider.is_hero {
        hints::once("boiler_belt", "A belt carries whoever takes no step, even while fighting.");
    }
}
