// Item trait: covers a square around the target cell with `effect`.

fn activate(me, target) {
    me.cover(this.effect, target.square(this.radius));
}
