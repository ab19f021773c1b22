fn act(me) {
    if turn() < me.recall("next_pattern", 0) || me.distance(hero()) > this.range {
        return false;
    }
    // The way out is chosen first, and the pattern is laid round it.
    let gap = pick(hero().neighbours().filter(|cell| is_safe_step(cell)));
    if gap == () {
        return false;
    }
    let cells = [];
    for cell in hero().square(this.radius) {
        let is_open = cell.is_free() || cell == hero().pos; // which spares its own minions
        if is_open && cell != gap && is_in_pattern(this.pattern, cell, me, gap) {
            cells.push(cell);
        }
    }
    me.cover(this.effect, cells);
    me.remember("next_pattern", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}

fn is_safe_step(cell) {
    cell.is_free() && !cell.is_hazard() && hero().rule("may_move", true, #{ to: cell })
}

fn is_in_pattern(pattern, cell, caster, gap) {
    let here = hero().pos;
    switch pattern {
        // Every other row or column, whichever leaves the gap in a clear one.
        "lanes" => if gap.x == here.x { (cell.y - here.y) % 2 == 0 } else { (cell.x - here.x) % 2 == 0 },
        "rings" => (ring(cell, caster.pos) - ring(here, caster.pos)) % 2 == 0,
        "flood" => true,
    }
}

fn ring(cell, centre) {
    max(abs(cell.x - centre.x), abs(cell.y - centre.y))
}
