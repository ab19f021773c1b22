// Script of the terrain `tyrant_black_ice`: gives `boon` to a shadow that ends a round on it, and `bane` to the hero.

fn stood_on(me, stander) {
    if stander.has_tag("shadow") {
        stander.add_effect(this.boon);
    } else if stander.is_hero {
        stander.add_effect(this.bane, this.bane_rounds);
    }
}
