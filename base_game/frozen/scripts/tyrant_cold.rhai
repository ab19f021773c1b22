// Script of the effect `tyrant_cold`: hurts the bearer when it runs out.

fn expire(me) {
    let source = me.recall("cold_from", ());
    if source?.alive ?? false {
        show_burst("frozen_burst", me.cells);
        sound("frost");
        me.damage(this.damage, source);
    }
}
