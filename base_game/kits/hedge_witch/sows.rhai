// Ability trait: lays `terrain` in the ability's shape, and casts at the foes that it comes up under.
// It leaves the user's own cell bare, so that there is somewhere to stand when the rest is lit.

fn refusal(me) {
    if beds(me, this).is_empty() { "Nothing would take hold there." }
}

fn touches(me) {
    beds(me, this)
}

fn activate(me) {
    let cells = beds(me, this);
    for cell in cells {
        set_terrain_at(cell, this.terrain);
    }
    show_burst("spores", cells);
    for victim in actors_in(cells) {
        if me.hates(victim) {
            me.hit(victim, "magic", this.power);
        }
    }
}

fn beds(me, params) {
    let cells = [];
    for cell in aimed_cells() {
        let ground = cell.terrain_at();
        let is_soil = ground == () || ground == params.terrain || ground in params.over;
        if is_soil && cell.prop_at() == () && cell.is_explored() && me.distance(cell) > 0 {
            cells.push(cell);
        }
    }
    cells
}
