// Item trait: shoves everyone in the item's `shape` but its user toward the target cell, the nearest first.

import "library/elements/shove" as shove;

fn refusal(me, target) {
    if victims(me, target).is_empty() { "Nobody would be drawn there." }
}

fn activate(me, target) {
    show_burst(this.sprite, [target]);
    for victim in victims(me, target) {
        let dx = victim.pos.x - target.x;
        let dy = victim.pos.y - target.y;
        // A shove is straight, so one who is off the target's row and column goes round the corner in two.
        let is_in_line = dx == 0 || shove::back(me, victim, victim.offset(sign(dx), 0), abs(dx)) == abs(dx);
        if dy != 0 && is_in_line {
            shove::back(me, victim, victim.offset(0, sign(dy)), abs(dy));
        }
    }
}

fn victims(me, target) {
    let found = [];
    for steps in 1..=farthest(target) {
        for other in actors_in(aimed_cells()) {
            if other != me && other.takes_sides && other.is_explored() && other.distance(target) == steps {
                found.push(other);
            }
        }
    }
    found
}

fn farthest(target) {
    let most = 0;
    for cell in aimed_cells() {
        most = max(most, cell.distance(target));
    }
    most
}
