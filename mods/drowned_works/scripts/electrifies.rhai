import "base:library/marks" as marks;
import "scripts/water" as water;

// A trait's `act` returns whether it took the turn.
fn act(me) {
    let foe = me.target() ?? return false;
    if !me.is_ready("spark", this.cooldown) || me.distance(foe) > this.range || !me.sees(foe) {
        return false;
    }
    // An announced attack is fair only if it can be dodged, so the way out is chosen first and never marked.
    let steps = marks::steps_clear_of(foe, []);
    let refuge = pick(steps.filter(|cell| !water::is_wet(cell))) ?? pick(steps);
    let splash = without([foe.pos] + foe.neighbours(), refuge);
    if refuge == () || !marks::leaves_a_way_out(me, foe, splash) {
        return false;
    }
    water::flood(splash);
    let cells = without(water::pool_at(foe.pos), refuge);
    if cells.is_empty() {
        return false; // the target stands on some other prop
    }
    me.cover("live_water", marks::sparing_a_cornered_hero(cells));
    me.start_cooldown("spark");
    say(text("{caster} charges the water!", #{ caster: me }), "warning");
    true
}

// Not a `filter`, because a closure could not see `unwanted`.
fn without(cells, unwanted) {
    let index = cells.index_of(unwanted);
    if index >= 0 {
        cells.remove(index);
    }
    cells
}
