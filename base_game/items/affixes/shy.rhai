// Affix: once a level, a wound that leaves the bearer near death makes it invisible for `rounds`.

fn on_damaged(me, e) {
    let is_near_death = me.alive && me.pool("hp") * 100 <= me.stat("hp") * this.percent;
    if e.amount > 0 && is_near_death && !level().recall("has_shied", false) {
        level().remember("has_shied", true);
        me.add_effect("invisible", this.rounds);
        if me.is_hero {
            say("Your armour would rather not be seen.", "good");
        }
    }
}
