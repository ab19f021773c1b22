// Script of the ability `ink_cloud`: fills its shape with smoke, and the foes there are `unawares` for `rounds`.

fn activate(me) {
    show_burst("shadow_swirl", aimed_cells());
    cover("smoke", aimed_cells());
    for other in actors_in(aimed_cells()) {
        if me.hates(other) && !other.has_tag("boss") {
            other.add_effect("unawares", this.rounds);
        }
    }
}
