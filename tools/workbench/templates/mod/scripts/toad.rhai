// The game calls `act` on each of the toad's turns. `me` is the toad. See the game's docs/reference/script-api.md.
fn act(me) {
    let foe = me.target() ?? return; // the nearest foe, if there is one: usually the hero
    if me.use_traits() { // any traits that you give the toad come first
        return;
    }
    let swollen = me.recall("swollen", 0); // variables are lost between turns, but what is remembered stays
    if swollen == 0 && !me.can_attack(foe) {
        me.step_toward(foe);
    } else if swollen < this.swells_for {
        me.remember("swollen", swollen + 1); // a warning makes a hard blow fair
        say("The toad swells up!", "warning");
    } else {
        me.remember("swollen", 0);
        if !me.attack(foe) { // false if the target has stepped out of reach
            say("The toad flops on bare stone.", "good");
        }
    }
}
