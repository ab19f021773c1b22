import "frozen/scripts/footing" as footing;

fn act(me) {
    if turn() < me.recall("next_lattice", 0) || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    let choices = [];
    for is_turned in [false, true] {
        let cells = lay(this.pattern, this.radius, is_turned);
        if footing::leaves_a_way_out(me, cells) {
            choices.push(cells);
        }
    }
    if choices.is_empty() {
        return false;
    }
    me.cover(this.effect, pick(choices));
    me.remember("next_lattice", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    this.takes_turn
}

// The pattern's cells, centred on the hero.
fn lay(pattern, radius, is_turned) {
    let here = hero().pos;
    let cells = [];
    for cell in here.square(radius) {
        let dx = abs(cell.x - here.x);
        let dy = abs(cell.y - here.y);
        let is_marked = switch pattern {
            "stripes" => (if is_turned { dx } else { dy }) % 2 == 0,
            "diagonals" => dx == dy,
            "chequers" => (dx + dy) % 2 == 0,
        };
        if is_marked {
            cells.push(cell);
        }
    }
    cells
}
