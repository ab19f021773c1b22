// Creature trait: up to `times` times, lays a belt on the bare floor under its target. The belt leads to ground with a
// tag of `toward` if any is in line, and otherwise away from the creature.

import "sides/boilers/scripts/belts" as belts;

fn act(me) {
    let foe = me.target() ?? return false;
    let laid = me.recall("belts_laid", 0);
    if laid >= this.times || me.distance(foe) > this.range || !me.is_ready("fits_belts", this.cooldown) {
        return false;
    }
    if !is_bare(foe.pos) || !me.sees(foe) {
        return false;
    }
    let heading = heading_to_harm(foe.pos, this.length, this.toward) ?? heading_away(me.pos, foe.pos);
    let cells = bare_run(foe.pos, heading, this.length);
    if cells.len() < 2 && !is_harmful(belts::ahead(foe.pos, heading), this.toward) {
        return false;
    }
    for cell in cells {
        belts::lay(cell, heading);
    }
    // Whoever is on it gets a turn to see the belt before it moves.
    for rider in actors_in(cells) {
        belts::spare(rider);
    }
    me.remember("belts_laid", laid + 1);
    me.start_cooldown("fits_belts");
    me.show_pose("attack");
    show_burst("base:dust_puff", cells);
    sound("boiler_wind_up");
    say(text("{name} unrolls a belt!", #{ name: me }), "warning");
    true
}

fn is_bare(cell) {
    cell.terrain() != "wall" && cell.terrain_at() == () && cell.prop_at() == ()
}

fn is_harmful(cell, tags) {
    for tag in tags {
        if cell.ground_has_tag(tag) {
            return true;
        }
    }
    false
}

fn bare_run(from, heading, length) {
    let cells = [];
    let cell = from;
    while cells.len() < length && is_bare(cell) {
        cells.push(cell);
        cell = belts::ahead(cell, heading);
    }
    cells
}

fn heading_to_harm(from, length, tags) {
    for heading in 0..4 {
        if is_harmful(belts::ahead(bare_run(from, heading, length)[-1], heading), tags) {
            return heading;
        }
    }
    ()
}

fn heading_away(from, to) {
    let is_across = abs(to.x - from.x) >= abs(to.y - from.y);
    belts::heading_between(from, if is_across { pos(to.x, from.y) } else { pos(from.x, to.y) })
}
