// Creature trait: marks the cell of a target beside it. On the next turn, it hits whoever is there, and flings that
// actor onto nearby ground with the earliest tag of `onto`.

import "base:frozen/scripts/lane" as lane;
import "base:library/marks" as marks;

fn act(me) {
    let due = lane::due_cells(me);
    if !due.is_empty() {
        me.show_pose("attack");
        sound("base:throw");
        let victim = actor_at(due[0]) ?? return true;
        me.hit(victim, "attack", this.power);
        let cell = landing(victim, this.radius, this.onto);
        if victim.alive && cell != () {
            victim.teleport(cell);
        }
        return true;
    }
    let foe = me.target() ?? return false;
    if me.distance(foe) > 1 || !me.is_ready("shovels", this.cooldown) || !marks::leaves_a_way_out(me, foe, foe.cells) {
        return false;
    }
    lane::announce(me, this.mark, [foe.pos]);
    // A cooldown's name belongs to a mod, so the one that `lane` starts would be lost to a mod of this folder.
    me.start_cooldown("shovels");
    say(text("{name} digs in its shovel!", #{ name: me }), "warning");
    true
}

// Never a marked cell, since the victim would have no turn left to step off it.
fn landing(victim, radius, tags) {
    let marked = [];
    for area in areas() {
        marked += area.cells;
    }
    let cells = victim.square(radius).nearest_first(victim);
    for tag in tags {
        for cell in cells {
            let suits = cell.ground_has_tag(tag) && cell.is_free() && cell !in marked;
            if suits && cell.is_explored() && line_of_sight(victim, cell) {
                return cell;
            }
        }
    }
    ()
}
