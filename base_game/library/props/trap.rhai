import "library/props/traps" as traps;

// The prop's other `trap_` traits hear the same step, and do the harm.
fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        if hero().sees(me) {
            say(this.message, "warning");
            sound("trap");
        }
        me.remove();
    }
}
