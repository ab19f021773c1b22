import "frozen/scripts/footing" as footing;

fn on_death(me) {
    let cells = me.square(1);
    if hero().pos !in cells || footing::leaves_a_way_out(me, cells) {
        say(text("{name} is about to burst!", #{ name: me }), "warning");
        cover(this.effect, cells); // in nobody's name, since the marks of the dead are called off
    }
}
