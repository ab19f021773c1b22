// A behaviour: `act` takes one turn for the actor `me`. The spider bites, or else pounces, or else walks.
fn act(me) {
    // This is how invisibility works: a behaviour asks.
    if !hero().rule("noticed", true) {
        return;
    }
    // Each of these returns whether it took the turn. `use_traits` lets other mods give spiders new abilities.
    if me.use_traits() || me.attack(hero()) || pounce(me, this.leap) {
        return;
    }
    me.step_toward(hero());
}

// Leaps along a clear row or column to land beside the hero. The bite has to wait for the next turn.
// Called as a plain function, it has no `this`, so `leap` is passed in.
fn pounce(me, leap) {
    let landing = ();
    for cell in me.ray(hero(), leap) {
        if cell == hero().pos && me.distance(cell) > 2 {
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
