// Effect trait: unless the bearer is alight, a blow that hurts heals it by `percent` of its health, `times` times.

fn on_attack(me, e) {
    let times = me.recall("times_leeched", 0);
    if e.damage == 0 || times >= this.times || !me.alive || me.has_effect("alight") {
        return;
    }
    if me.heal(max(me.stat("hp") * this.percent / 100, 1)) > 0 {
        me.remember("times_leeched", times + 1);
        show_flight("soul_wisp", e.target, me);
    }
}
