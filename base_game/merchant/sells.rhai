// Townsfolk trait: opens the prompt `shop` with `wares` when the hero walks into the actor.

import "merchant/shop" as shop;

fn interact(me) {
    let wares = me.rule("own_wares", this.wares);
    shop::open(me, hero().rule("wares", wares, #{ merchant: me }));
}

// Lets `delvers check` report an affix that does not fit its ware. The shop sells such a ware without it.
fn on_spawn(me) {
    let wares = this.wares;
    for id in wares.keys() {
        for affix in wares[id].get("affixes") ?? [] {
            make_item(id).add_affix(affix);
        }
    }
}
