// Trait for a warning effect on cells: when the effect ends, its maker hits everyone else there with ATK and `power`.
// A maker who is stunned, or has been moved out of reach of the cells, misses.

fn expire(area) {
    let maker = area.source ?? return;
    if !maker.rule("may_act", true) || area.cells.nearest_first(maker)[0].distance(maker) > 1 {
        return;
    }
    maker.show_pose("attack");
    show_burst(this.sprite, area.cells);
    sound(this.sound);
    for victim in actors_in(area.cells) {
        if victim != maker {
            maker.hit(victim, "attack", this.power);
        }
    }
}
