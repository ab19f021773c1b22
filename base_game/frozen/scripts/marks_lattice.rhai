import "library/marks" as marks;

fn act(me) {
    if turn() < me.recall("next_lattice", 0) || me.distance(hero()) > this.range || !me.sees(hero()) {
        return false;
    }
    let choices = [];
    for gap in [hero().pos.offset(0, 1), hero().pos.offset(1, 0)] {
        let cells = marks::lay(this.pattern, this.radius, me, gap);
        if marks::leaves_a_way_out(me, cells) {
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
