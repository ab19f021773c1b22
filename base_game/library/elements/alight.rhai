// Script of the effect `alight`: burns the bearer and the ground under it, until it ends or the bearer reaches water.

import "library/elements/fire" as fire;

fn on_round_end(me) {
    if fire::is_in_water(me) {
        me.remove_effect("alight");
        return;
    }
    let source = me.recall("lit_by", ());
    if source?.alive ?? false {
        me.damage(source.rule("burn_damage", this.damage, #{ target: me }), source, "flame");
    } else {
        me.damage(this.damage, (), "flame");
    }
}
