// Script of `rain_rune`: a kill leaves a puddle, and a spell cast from shallow water uses that up instead of mana.

const PUDDLE = "base:shallow_water";

fn on_kill(me, e) {
    let cell = e.victim.pos;
    if cell.terrain_at() == () && cell.prop_at() == () && set_terrain_at(cell, global::PUDDLE) {
        show_burst("splash", [cell]);
        sound("step_water");
    }
}

fn rule_spell_cost(me, cost) {
    if me.terrain_at() == global::PUDDLE { 0 } else { cost }
}

fn on_use(me, e) {
    if e.copy.has_tag("magic") {
        dry_behind(me);
    }
}

fn on_invoke(me) {
    dry_behind(me);
}

// A spell may carry its caster off the cell that pays for it. Its `on_step` comes after its `on_invoke`, so the cell
// that is remembered here is still the one that it was cast from.
fn on_step(me) {
    me.remember("rain_cell", me.pos);
}

fn on_arrive(me) {
    on_step(me);
}

fn on_equip(me) {
    on_step(me);
}

fn dry_behind(me) {
    let cell = me.recall("rain_cell", me.pos);
    if cell.terrain_at() == global::PUDDLE {
        set_terrain_at(cell, ());
        show_burst("splash", [cell]);
        sound("steam_hiss");
    }
}
