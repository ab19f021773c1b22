// Trait for a creature of any size: marks a lane as wide as itself through its target, and runs down it on the next
// turn. It hits whoever is in the way. A prop tagged `topples` comes down on it.

import "library/effects/stun" as stun;
import "library/gear/blows" as blows;
import "library/marks" as marks;
import "frozen/scripts/lane" as lane;

fn act(me) {
    if !lane::due_cells(me).is_empty() {
        let ram = me.recall("ram", ());
        for cell in run(me, ram.way, ram.steps, this.power) {
            topple(me, prop_at(cell), this.crash, this.effect);
        }
        return true;
    }
    let foe = me.target() ?? return false;
    if !me.is_ready("lane", this.cooldown + 1) || me.distance(foe) > this.range || !me.sees(foe) {
        return false;
    }
    let way = way_to(me, foe) ?? return false;
    let ranks = open_ranks(me, way, this.range);
    let cells = ranks.reduce(|all, rank| all + rank, []);
    if foe !in actors_in(cells) || !marks::leaves_a_way_out(me, foe, cells) {
        return false;
    }
    lane::announce(me, this.mark, cells);
    // A run that the floor cuts short gets one more step, which is the crash.
    me.remember("ram", #{ way: way, steps: min(ranks.len() + 1, this.range) });
    say(this.message, "warning");
    true
}

// Returns the direction of the foe, or `()` if it shares no row or column with the creature.
fn way_to(me, foe) {
    let at = blows::nearest_cell(foe, me);
    let from = blows::nearest_cell(me, at);
    if at.x == from.x || at.y == from.y { [sign(at.x - from.x), sign(at.y - from.y)] }
}

// Returns the cells that the creature would enter with one step.
fn front_of(me, way) {
    let cells = [];
    for cell in me.cells {
        let next = cell.offset(way[0], way[1]);
        if next.distance(me) > 0 {
            cells.push(next);
        }
    }
    cells
}

// Returns the ranks ahead, up to the first that anything but an actor blocks.
fn open_ranks(me, way, range) {
    let ranks = [];
    let front = front_of(me, way);
    for step in 0..range {
        let rank = [];
        for first in front {
            let cell = first.offset(way[0] * step, way[1] * step);
            if !cell.is_free() && actor_at(cell) == () {
                return ranks;
            }
            rank.push(cell);
        }
        ranks.push(rank);
    }
    ranks
}

// Returns the cells that the creature crashed into, or `[]`.
fn run(me, way, steps, power) {
    for _step in 0..steps {
        let front = front_of(me, way);
        if front.some(|cell| !cell.is_free() && actor_at(cell) == ()) {
            return front;
        }
        let victims = actors_in(front);
        for victim in victims {
            me.show_pose("attack");
            me.hit(victim, "attack", power);
        }
        if !victims.is_empty() || !me.step_to(me.offset(way[0], way[1])) {
            break;
        }
    }
    []
}

fn topple(me, prop, damage, effect) {
    if prop == () || !prop.has_tag("topples") {
        return;
    }
    say(text("{name} comes crashing down!", #{ name: prop }), "good");
    sound("wall_crumble");
    show_burst("ice_shatter", me.cells);
    place_prop("broken_ice", prop);
    me.damage(damage);
    stun::inflict(me, effect);
}
