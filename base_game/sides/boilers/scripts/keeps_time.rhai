// Gear trait: `blows` attacks wind it. The bearer's next step away from a foe drops a hammer on the cell just left, as
// the round ends.

fn on_attack(me) {
    if me.has_effect(this.wound) {
        return;
    }
    let blows = (me.recall("watch_blows", 0) + 1) % this.blows;
    me.remember("watch_blows", blows);
    if blows == 0 {
        me.add_effect(this.wound);
    }
}

fn on_step(me, e) {
    if !me.has_effect(this.wound) {
        return;
    }
    for other in actors_near(e.from, 1) {
        if other.hates(me) {
            me.remove_effect(this.wound);
            me.cover(this.hammer, [e.from]).remember("damage", this.damage);
            return;
        }
    }
}

fn on_unequip(me, e) {
    if e.copy == this_item() {
        me.remove_effect(this.wound);
    }
}
