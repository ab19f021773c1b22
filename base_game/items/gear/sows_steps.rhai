// Gear trait: while a foe is within `steps`, the plain ground that the bearer steps off becomes `terrain`.

import "items/element" as element;

fn on_step(me, e) {
    let is_bare = e.from.terrain_at() == () && e.from.prop_at() == ();
    if is_bare && !element::foes_near(me, me, this.steps).is_empty() {
        set_terrain_at(e.from, this.terrain);
    }
}
