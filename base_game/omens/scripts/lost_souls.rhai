// Script of the omen `lost_souls`: one in `every` slain enemies leaves the area `effect` where it fell.

import "omens/scripts/foes" as foes;

fn on_death(me) {
    if me.recall("soul_of", ()) != () {
        if !me.hostile {
            hero().emit("ally_ended", #{ at: me.pos });
        }
    } else if foes::is_foe(me) {
        let slain = level().recall("slain_since_soul", 0) + 1;
        // One that falls where the hero cannot step passes its turn to the next.
        if slain >= this.every && hero().can_enter(me.pos) {
            let stats = #{ hp: me.stat("hp") * this.health_percent / 100, atk: me.base_stat("atk") };
            cover(this.effect, [me.pos]).remember("soul_of", stats);
            slain = 0;
        }
        level().remember("slain_since_soul", slain);
    }
}

// This comes after the level's `hardened_enemies`, whose ATK the dead had already.
fn on_spawn(me) {
    let stats = me.recall("soul_of", ()) ?? return;
    for name in stats.keys() {
        me.raise(name, max(stats[name] - me.base_stat(name), 0));
    }
}
