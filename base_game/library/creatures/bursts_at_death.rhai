import "library/marks" as marks;

fn on_death(me) {
    let cells = me.square(this.radius);
    if this.if_cornered == "fizzle" && hero().pos in cells && !marks::leaves_a_way_out(me, cells) {
        return;
    }
    if this.if_cornered == "spare" && marks::steps_clear_of(cells).is_empty() {
        cells = cells.filter(|cell| cell != hero().pos);
    }
    // In nobody's name: a warning is called off when its maker is dead.
    cover(this.effect, cells);
    say(text(this.message, #{ caster: me }), "warning");
}
