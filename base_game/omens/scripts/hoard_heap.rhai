// Script of the prop `omen_hoard`: gives gold by the level's depth, and wakes the nearest sleeping enemies.

import "omens/scripts/foes" as foes;

fn interact(me, actor) {
    me.remove();
    actor.give("gold", this.gold_per_depth * max(level_depth(), 1));
    let sleepers = foes::all().filter(|foe| !foe.awake && path(foe, hero()) != ()).nearest_first(actor);
    sleepers.truncate(this.wakes);
    for foe in sleepers {
        foe.wake();
    }
    if !sleepers.is_empty() {
        say("Coins clatter. Something has heard.", "warning");
        sound("warning");
    }
}
