// Creature trait: pays `cost` mana to mark a line or a square over the hero with the warning `effect`.
// It acts only if the hero can step clear. The effect deals the damage when it ends.

import "library/mana" as mana;
import "library/marks" as marks;

fn act(me) {
    let is_ready = turn() >= me.recall("next_announcement", 0) && mana::can_pay(me, this.cost);
    if !is_ready || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    let cells = pick(placements(this.shape, this.radius).filter(|cells| !marks::steps_clear_of(cells).is_empty()));
    if cells == () {
        return false;
    }
    mana::pay(me, this.cost);
    me.cover(this.effect, cells);
    me.remember("next_announcement", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}

// Returns the possible placements of the shape over the hero, each as a list of cells.
fn placements(shape, radius) {
    let here = hero().pos;
    let candidates = [];
    for direction in [[1, 0], [0, 1]] {
        let ahead = here.offset(direction[0] * radius, direction[1] * radius);
        let behind = here.offset(-direction[0] * radius, -direction[1] * radius);
        switch shape {
            "line" => candidates.push(here.ray(ahead, radius) + [here] + here.ray(behind, radius)),
            // The hero is on the square's edge. From its centre, one step would not be enough to get out.
            "square" => candidates += [ahead.square(radius), behind.square(radius)],
        }
    }
    candidates.filter(|cells| hero().pos in cells)
}
