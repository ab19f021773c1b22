// Creature trait: ices the floor under and behind an adjacent target, marks the target's cell, and lunges at it on the
// next turn. Whoever stands there is hit and sent sliding. If nobody does, the creature slides instead.

import "library/elements/shove" as shove;
import "library/marks" as marks;
import "frozen/scripts/lane" as lane;

fn act(me) {
    let due = lane::due_cells(me);
    if !due.is_empty() {
        lunge(me, due[0], this.power);
        return true;
    }
    let foe = me.target() ?? return false;
    if me.distance(foe) > 1 || !me.is_ready("lane", this.cooldown + 1) {
        return false;
    }
    let run = me.ray(foe, this.length);
    // A step back along the ice is no escape, so the way out must lie to one side.
    if run.is_empty() || !marks::leaves_a_way_out(me, foe, run) {
        return false;
    }
    glaze(run);
    lane::announce(me, this.mark, [run[0]]);
    say(text("{name} glazes the floor!", #{ name: me }), "warning");
    true
}

fn glaze(cells) {
    for cell in cells {
        if cell.terrain_at() == () || cell.ground_has_tag("snowy") || cell.ground_has_tag("shallow") {
            set_terrain_at(cell, "ice");
        } else if !cell.ground_has_tag("icy") {
            break;
        }
    }
    sound("freeze_over");
}

fn lunge(me, cell, power) {
    me.show_pose("attack");
    let victim = actor_at(cell);
    if victim == () {
        say(text("{name} misses, and slides!", #{ name: me }));
        me.push(me.offset(me.pos.x - cell.x, me.pos.y - cell.y), 1);
    } else {
        me.hit(victim, "attack", power);
        shove::back(me, victim, me, 1);
    }
}
