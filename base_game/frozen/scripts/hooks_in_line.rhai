// Creature trait: marks a row or column through its target. On the next turn, it hits the first actor there and pulls
// that actor in.

import "frozen/scripts/lane" as lane;

fn act(me) {
    let cells = lane::due_cells(me);
    if !cells.is_empty() {
        throw_hook(me, cells, this.sprite, this.power);
        return true;
    }
    let has_marked = lane::mark(me, this.mark, this.range, this.cooldown);
    if has_marked {
        say(text("{name} whirls its hook!", #{ name: me }), "warning");
    }
    has_marked
}

fn throw_hook(me, cells, sprite, power) {
    sound("throw");
    for cell in cells {
        let victim = actor_at(cell);
        if victim != () {
            show_flight(sprite, me, cell);
            me.hit(victim, "attack", power);
            // Never pull the victim into an area that this creature did not make: the victim would have no turn left to
            // step out of it.
            if victim.alive && !is_marked_by_another(me, cells[0]) {
                victim.teleport(cells[0]);
            }
            return;
        }
    }
    show_flight(sprite, me, cells[-1]);
}

fn is_marked_by_another(me, cell) {
    for area in areas() {
        if area.source != me && cell in area.cells {
            return true;
        }
    }
    false
}
