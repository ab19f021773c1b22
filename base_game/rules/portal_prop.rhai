// Script of the prop `portal`: raises `on_portal_entered` when the hero steps on it.
// The level's trait `portal` (portal.rhai) hears that hook, and decides what happens next.

fn stepped_on(me, actor) {
    if actor.is_hero {
        actor.emit("portal_entered", #{});
    }
}
