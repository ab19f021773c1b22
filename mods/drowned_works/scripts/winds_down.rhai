// Counts the turns spent near the target. No variable outlives a call, so the count is kept in the actor's memory.
const NEAR = 3;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.has_effect("run_down") {
        return true;
    }
    let spent = me.recall("turns_spent", 0);
    if spent < this.turns {
        if me.distance(foe) <= NEAR {
            me.remember("turns_spent", spent + 1);
        }
        return false; // the turn is still free for an attack or a step
    }
    me.remember("turns_spent", 0);
    me.add_effect("run_down");
    say(text("{who} runs down. Strike now!", #{ who: me }), "good");
    true
}
