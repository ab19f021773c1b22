// Item trait: deals `damage` to everyone in a square around the target cell, including the user.

fn activate(me, target) {
    let cells = target.square(this.radius);
    show_burst(this.sprite, cells);
    sound("blast");
    for victim in actors_in(cells).nearest_first(me) {
        victim.damage(this.damage, me);
    }
}
