import "catacombs/escapes" as escapes;

// Its turn goes on the casting. The marks follow as the round ends.
fn act(me) {
    let is_ready = turn() >= me.recall("next_pattern", 0) && me.distance(hero()) <= this.range && me.sees(hero());
    if !is_ready || escapes::steps_clear_of([]).is_empty() {
        return false;
    }
    me.remember("is_casting", true);
    true
}

fn on_round_end(me) {
    if !me.recall("is_casting", false) {
        return;
    }
    me.remember("is_casting", ());
    // The way out is chosen first, and the pattern is drawn round it.
    let refuge = pick(escapes::steps_clear_of([]));
    if refuge == () {
        return;
    }
    let cells = [];
    for cell in hero().square(this.radius) {
        if is_marked(this.pattern, cell, hero().pos, refuge) {
            cells.push(cell);
        }
    }
    me.cover(this.effect, cells);
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
}

fn is_marked(pattern, cell, centre, refuge) {
    switch pattern {
        // Every other row, or every other column.
        "lanes" => if refuge.x == centre.x { (cell.y - centre.y) % 2 == 0 } else { (cell.x - centre.x) % 2 == 0 },
        "checkers" => cell.distance(centre) % 2 == 0,
        "storm" => cell != refuge,
    }
}
