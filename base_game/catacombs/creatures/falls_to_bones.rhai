// Creature trait: leaves the prop `pile` where it dies, on a bare floor.

fn on_death(me) {
    if me.prop_at() == () && me.terrain_at() == () && me.terrain() == "floor" {
        place_prop(this.pile, me);
    }
}
