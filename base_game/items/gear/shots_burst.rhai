// Gear trait, for use with `shoots`: a shot also hits the foes beside its target.

fn on_attack(me, e) {
    if e.distance == 1 {
        return;
    }
    let cells = e.target.pos.neighbours();
    show_burst("blast", cells);
    for other in actors_in(cells) {
        if other != e.target && me.hates(other) {
            me.hit(other, "attack", 0);
        }
    }
}
