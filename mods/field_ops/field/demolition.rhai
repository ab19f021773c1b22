// The fuses are issued with the mission, so that it cannot be lost for want of one.

fn interact(me, actor) {
    if me.recall("rigged", false) { return say("The fuse is burning. Get clear!", "warning"); }
    me.remember("rigged", true);
    cover("fuse", me.square(1));
    say("The fuse is lit. Five turns to get clear.", "warning");
    sound("hack");
    actor.emit("deed", #{ name: "demolish" });
}
