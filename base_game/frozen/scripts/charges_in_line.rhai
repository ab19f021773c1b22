// Creature trait: marks a row or column through its target, and charges along it on the next turn.

import "frozen/scripts/lane" as lane;

fn act(me) {
    let cells = lane::due_cells(me);
    if !cells.is_empty() {
        charge(me, cells, this.power);
        return true;
    }
    // Rest for one turn after a charge that hit nobody.
    if turn() == me.recall("winded_on", -1) {
        return true;
    }
    let has_marked = lane::mark(me, this.mark, this.range, this.cooldown);
    if has_marked {
        say(text("{name} lowers its horns!", #{ name: me }), "warning");
    }
    has_marked
}

// Steps along `cells` until the creature hits an actor (even an ally), is blocked, or steps on a trap or cracked ice.
fn charge(me, cells, power) {
    for cell in cells {
        let victim = actor_at(cell);
        if victim != () {
            me.hit(victim, "attack", power);
            return;
        }
        if !me.step_to(cell) || is_trap(prop_at(cell)) || cell.ground_has_tag("cracked") {
            break;
        }
    }
    say(text("{name} skids to a halt.", #{ name: me }));
    me.remember("winded_on", turn() + 1); // the lost turn rewards the player for dodging
}

fn is_trap(prop) {
    prop != () && prop.has_tag("trap")
}
