import "library/mana" as mana;
import "library/marks" as marks;

fn act(me) {
    let is_ready = turn() >= me.recall("next_announcement", 0) && mana::can_pay(me, this.cost);
    if !is_ready || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    let cells = pick(shapes(this.shape, this.radius).filter(|cells| !marks::steps_clear_of(cells).is_empty()));
    if cells == () {
        return false;
    }
    mana::pay(me, this.cost);
    me.cover(this.effect, cells);
    me.remember("next_announcement", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}

// Every way to lay the shape over the hero.
fn shapes(shape, radius) {
    let here = hero().pos;
    let found = [];
    for step in [[1, 0], [0, 1]] {
        let ahead = here.offset(step[0] * radius, step[1] * radius);
        let behind = here.offset(-step[0] * radius, -step[1] * radius);
        switch shape {
            "line" => found.push(here.ray(ahead, radius) + [here] + here.ray(behind, radius)),
            // The hero is on the edge of the square, never at its heart, from where one step would not do.
            "square" => found += [ahead.square(radius), behind.square(radius)],
        }
    }
    found.filter(|cells| hero().pos in cells)
}
