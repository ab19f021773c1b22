// Script of the omen `lightless`: the hero's sight is short whatever the oil, none burns, and enemies wake unawares.

import "omens/scripts/foes" as foes;

fn rule_sight(hero, reach) {
    this.sight
}

fn rule_oil_is_saved(hero, is_saved) {
    true
}

fn on_wake(me) {
    if foes::is_foe(me) && me.pool("hp") == me.stat("hp") {
        me.add_effect("unawares", this.unawares_for);
    }
}
