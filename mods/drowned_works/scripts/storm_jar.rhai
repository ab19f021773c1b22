import "scripts/water" as water;

// The aim shows these cells, so a hero who stands in the same pool is warned.
fn touches(me, target) {
    struck_cells(target)
}

fn activate(me, target) {
    let cells = struck_cells(target);
    show_flight("storm_jar", me, target);
    show_burst("base:lightning_arc", cells);
    for victim in actors_in(cells) {
        // Insulation is proof against the water, but not against the jar itself.
        if victim == target {
            victim.damage(this.damage, me);
        } else {
            me.hit(victim, "shock", this.damage);
        }
    }
}

fn struck_cells(target) {
    if water::is_wet(target.pos) { water::pool_at(target.pos) } else { [target.pos] }
}
