// Gear trait: the bearer gains `amount` mana whenever a foe hurts it.

fn on_damaged(me, e) {
    if e.amount > 0 && e.source != () && me.hates(e.source) {
        me.restore("mana", this.amount);
    }
}
