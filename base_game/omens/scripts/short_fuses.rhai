// Script of the omen `short_fuses`: marks a square with `effect` where an enemy has died.

import "library/marks" as marks;
import "omens/scripts/foes" as foes;

fn on_death(me) {
    if foes::is_foe(me) {
        level().remember("fuses", level().recall("fuses", []) + [me.pos]);
    }
}

// The marks wait until everyone has moved, so that nobody can then take the hero's way out.
fn on_round_end(hero) {
    let fuses = level().recall("fuses", ()) ?? return;
    level().remember("fuses", ());
    for fuse in fuses {
        let cells = leaving_a_way_out(hero, fuse.square(this.radius));
        if !cells.is_empty() {
            cover(this.effect, cells);
        }
    }
}

// A hero on another mark keeps the steps that lead off it, and any other cornered hero keeps the cell underfoot.
fn leaving_a_way_out(hero, cells) {
    if !marks::steps_clear_of(cells).is_empty() {
        return cells;
    }
    let spared = [hero.pos];
    if hero.is_hazard() {
        spared += marks::safe_steps();
    }
    let marked = [];
    for cell in cells {
        if cell !in spared {
            marked.push(cell);
        }
    }
    marked
}
