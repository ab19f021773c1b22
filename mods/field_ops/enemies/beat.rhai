// An unaware enemy's routine. A beat is a `route` of cells to walk round, or one cell with the ways that it `faces`.

import "stealth/senses" as senses;

const WAYS = #{ left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };
const TURNS_PER_VIEW = 5;
const TURNS_AT_A_STOP = 3;

fn stop(beat, number) {
    let cell = beat.route[number % beat.route.len()];
    pos(cell[0], cell[1])
}

fn take_up(me) {
    if me.recall("beat", ()) != () { return; }
    let standing = #{ route: [[me.pos.x, me.pos.y]], faces: ["left", "up", "right", "down"] };
    let beat = me.rule("beat", standing);
    me.remember("beat", beat);
    if beat.route.len() > 1 { senses::face(me, stop(beat, 1)); } else { me.remember("facing", WAYS[beat.faces[0]]); }
    me.remember("stop", 1);
}

fn stride(me, cell) {
    let from = me.pos;
    if me.step_toward(cell) {
        me.remember("facing", [me.pos.x - from.x, me.pos.y - from.y]);
    } else {
        senses::face(me, cell);
    }
}

fn follow(me) {
    let beat = me.recall("beat", ());
    let number = me.recall("stop", 0);
    let goal = stop(beat, number);
    if me.pos != goal { return stride(me, goal); }
    let waited = me.recall("waited", 0) + 1;
    me.remember("waited", waited);
    if beat.route.len() == 1 {
        me.remember("facing", WAYS[beat.faces[waited / TURNS_PER_VIEW % beat.faces.len()]]);
    } else if waited >= TURNS_AT_A_STOP {
        // It turns a move before it sets off, so that the agent can see where it will go.
        me.remember("waited", 0);
        me.remember("stop", number + 1);
        senses::face(me, stop(beat, number + 1));
    }
}
