// Townsfolk trait: opens the prompt `shop` with `wares` when the hero walks into the actor.

import "merchant/shop" as shop;

fn interact(me) {
    shop::open(me, hero().rule("wares", this.wares, #{ merchant: me }));
}
