// Script of the effect `called`: the bearer leaves when its time is up.

import "runes/summoning/allies" as allies;

fn expire(me) {
    hero().emit("ally_ended", #{ at: me.pos });
    allies::dismiss(me);
}
