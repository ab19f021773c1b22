// Creature trait: pays `cost` mana to mark a line or a square over the target with the warning `effect`.
// It acts only if the target can step clear. The effect deals the damage when it ends.

import "library/mana" as mana;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > this.range || !me.is_ready("announces", this.cooldown) {
        return false;
    }
    if !mana::can_pay(me, this.cost) || !me.sees(foe) {
        return false;
    }
    let cells = pick(placements(foe, this.shape, this.radius)) ?? return false;
    mana::pay(me, this.cost);
    me.cover(this.effect, marks::sparing_a_cornered_hero(cells));
    me.start_cooldown("announces");
    say(text(this.message, #{ caster: me }), "warning");
    true
}

// Returns the placements of the shape over the target that it can step clear of, each as a list of cells.
fn placements(foe, shape, radius) {
    let here = foe.pos;
    let candidates = [];
    for direction in [[1, 0], [0, 1]] {
        let ahead = here.offset(direction[0] * radius, direction[1] * radius);
        let behind = here.offset(-direction[0] * radius, -direction[1] * radius);
        switch shape {
            "line" => candidates.push(here.ray(ahead, radius) + [here] + here.ray(behind, radius)),
            // The target is on the square's edge. From its centre, one step would not be enough to get out.
            "square" => candidates += [ahead.square(radius), behind.square(radius)],
        }
    }
    let steps = marks::steps_clear_of(foe, []);
    let fair = [];
    for cells in candidates {
        if here in cells {
            for step in steps {
                if step !in cells {
                    fair.push(cells);
                    break;
                }
            }
        }
    }
    fair
}
