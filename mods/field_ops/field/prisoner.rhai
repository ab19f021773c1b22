// Tied up, so there is nothing to do with a turn.
fn act(me) {}

fn interact(me, actor) {
    say("You cut the ties. The prisoner crawls off toward the pickup.", "good");
    me.remove();
    actor.emit("deed", #{ name: "rescue" });
}
