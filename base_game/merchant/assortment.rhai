// Townsfolk trait: puts only `count` of the wares in `sometimes` and `extras` on sale.
// The merchant remembers an order of them all, so his wares stay the same, and a reloaded `count` applies at once.

import "library/weighted_order" as weighted;

fn on_spawn(me) {
    let weights = this.sometimes;
    let extras = this.extras;
    for id in extras.keys() {
        weights[id] = extras[id].weight;
    }
    me.remember("assortment", weighted::order("assortment", weights));
}

fn rule_own_wares(me, listed) {
    let order = me.recall("assortment", ()) ?? return listed;
    let wares = listed;
    for id in this.sometimes.keys() {
        wares.remove(id);
    }
    let wanted = this.count;
    for id in order {
        let terms = if id in this.sometimes { listed[id] } else if id !in listed { this.extras[id] };
        if wanted > 0 && terms != () {
            wares[id] = terms;
            wanted -= 1;
        }
    }
    wares
}
