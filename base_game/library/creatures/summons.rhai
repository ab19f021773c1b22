// Creature trait: pays `cost` mana to spawn `count` of `minion` beside the creature, up to `times` times in each phase.

import "library/minions" as minions;
import "library/mana" as mana;

fn act(me) {
    // Each phase has its own count, so that a boss can summon in several phases.
    let memory_key = `summons_${me.phase}`;
    let times_summoned = me.recall(memory_key, 0);
    if times_summoned >= this.times || me.target() == () || !mana::pay(me, this.cost) {
        return false;
    }
    me.remember(memory_key, times_summoned + 1);
    say(text(this.message, #{ caster: me }), "warning");
    sound(this.sound);
    for _minion in 0..this.count {
        minions::summon(me, this.minion, me);
    }
    true
}
