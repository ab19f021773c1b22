// A behaviour: `act` takes one turn for the actor `me`. The spider bites, or else pounces, or else walks.
fn act(me) {
    // The nearest foe, which may be the hero or a pet. There is none while the hero is alone and invisible.
    let foe = me.target() ?? return;
    // Each of these returns whether it took the turn. `use_traits` lets other mods give spiders new abilities.
    if me.use_traits() || me.attack(foe) || pounce(me, foe, this.leap) {
        return;
    }
    me.step_toward(foe);
}

// Leaps along a clear row or column to land beside the target. The bite has to wait for the next turn.
// Called as a plain function, it has no `this`, so `leap` is passed in.
fn pounce(me, foe, leap) {
    let landing = ();
    for cell in me.ray(foe, leap) {
        if cell == foe.pos && me.distance(cell) > 2 {
            say(text("{spider} pounces!", #{ spider: me }), "warning");
            return me.teleport(landing);
        }
        if !cell.is_free() {
            break;
        }
        landing = cell;
    }
    false
}
