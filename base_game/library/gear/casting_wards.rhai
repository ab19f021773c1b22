// Gear trait: using an item with the tag `magic` puts `effect` on the bearer for `rounds`.

fn on_use(me, e) {
    if item(e.item).has_tag("magic") {
        me.add_effect(this.effect, this.rounds);
    }
}
