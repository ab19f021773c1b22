// Gear trait: a foe that the bearer freezes with chill takes `damage`.

fn on_froze(me, e) {
    if me.hates(e.target) {
        show_burst("ice_shatter", [e.target]);
        e.target.damage(this.damage, me);
    }
}
