// The game calls `act` on each of the toad's turns. `me` is the toad. See the game's docs/reference/script-api.md.
fn act(me) {
    // An invisible hero is left alone, and any traits that you give the toad come first.
    if !hero().rule("noticed", true) || me.use_traits() {
        return;
    }
    let swollen = me.recall("swollen", 0); // variables are lost between turns, but what is remembered stays
    if swollen == 0 && !me.can_attack(hero()) {
        me.step_toward(hero());
    } else if swollen < this.swells_for {
        me.remember("swollen", swollen + 1); // a warning makes a hard blow fair
        say("The toad swells up!", "warning");
    } else {
        me.remember("swollen", 0);
        if !me.attack(hero()) { // false if the hero has stepped out of reach
            say("The toad flops on bare stone.", "good");
        }
    }
}
