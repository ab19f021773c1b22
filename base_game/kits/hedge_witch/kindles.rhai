// Ability trait: touches only the cells of the shape that hold one of the `fuels`. It casts at the foes there, and sets
// them alight. The ability's `strikes` lights the ground.

import "library/elements/fire" as fire;

fn refusal(me) {
    if fuelled(this.fuels).is_empty() { "Nothing there would burn." }
}

fn touches(me) {
    fuelled(this.fuels)
}

fn activate(me) {
    let cells = fuelled(this.fuels);
    show_burst("flame", cells);
    for victim in actors_in(cells) {
        if me.hates(victim) {
            me.hit(victim, "magic", this.power);
            fire::ignite(me, victim);
        }
    }
}

fn fuelled(fuels) {
    let cells = [];
    for cell in aimed_cells() {
        for tag in fuels {
            if cell.ground_has_tag(tag) && cell.is_explored() {
                cells.push(cell);
                break;
            }
        }
    }
    cells
}
