// A terminal or a safe: several turns of standing still, which need not be in a row.

fn interact(me, actor) {
    let done = me.recall("done", 0) + 1;
    me.remember("done", done);
    sound("hack");
    if done < this.turns {
        return say(text("Working on the lock: {done} of {turns}.", #{ done: done, turns: this.turns }));
    }
    if this.deed == "documents" { actor.give("documents", 1); } else { say("You are in.", "good"); }
    place_prop(if this.deed == "documents" { "safe_open" } else { "terminal_done" }, me.pos);
    actor.emit("deed", #{ name: this.deed });
}
