import "catacombs/escapes" as escapes;

fn on_death(me) {
    let cells = me.square(this.radius);
    // A hero who cannot step clear is spared.
    if escapes::steps_clear_of(cells).is_empty() {
        cells = cells.filter(|cell| cell != hero().pos);
    }
    // In nobody's name: a warning is called off when its maker is dead.
    cover(this.effect, cells);
    say(text("{who} swells. Stand back!", #{ who: me }), "warning");
}
