import "base:library/marks" as marks;
import "scripts/water" as water;

// A trait's `act` returns whether it took the turn.
fn act(me) {
    if turn() < me.recall("next_spark", 0) || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    // An announced attack is fair only if it can be dodged, so the way out is chosen first and never marked.
    let steps = marks::steps_clear_of([]);
    let refuge = pick(steps.filter(|cell| !water::is_wet(cell))) ?? pick(steps);
    let splash = without([hero().pos] + hero().neighbours(), refuge);
    if refuge == () || !marks::leaves_a_way_out(me, splash) {
        return false;
    }
    water::flood(splash);
    let cells = without(water::pool_at(hero().pos), refuge);
    if cells.is_empty() {
        return false; // the hero stands on some other prop
    }
    me.cover("live_water", cells);
    me.remember("next_spark", turn() + 1 + this.cooldown);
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
