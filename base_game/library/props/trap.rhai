import "library/props/traps" as traps;

fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        if hero().sees(me) {
            say(this.message, "warning");
            sound("trap");
        }
        me.remove();
    }
}
