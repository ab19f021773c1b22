// Prop trait that every trap has: removes the trap when it is set off, and logs `message` if the hero sees that.

import "library/props/traps" as traps;

// The engine also calls `stepped_on` in the prop's `trap_` traits, which do the harm.
fn stepped_on(me, actor) {
    if traps::springs_for(actor) {
        if hero().sees(me) {
            say(this.message, "warning");
            sound("trap");
        }
        me.remove();
    }
}
