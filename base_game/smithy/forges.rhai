// Trait for a solid prop: opens the prompt `anvil` when the hero walks into it.

import "smithy/anvil" as anvil;

fn interact(me) {
    let upgrades = #{ weapon: this.weapon, armour: this.armour };
    anvil::open(me, #{ upgrades: upgrades, reforge: this.reforge, uses: this.uses, leaves: this.leaves });
}
