// Script of `slip_rune`: a blow or a spell misses the bearer, who vanishes. It then needs `cooldown` rounds.

import "runes/shadow/hiding" as hiding;

fn rule_damage_taken(me, amount, e) {
    if slips(me, e, this.cooldown) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if slips(me, e, this.cooldown) {
        me.start_cooldown("slip_rune");
        show_words("Missed", me, "good");
        // This way of hiding has a wait of its own.
        me.remove_effect("sought");
        hiding::vanish(me);
    }
}

fn slips(me, e, cooldown) {
    e.kind in ["attack", "magic"] && e.source != me && me.is_ready("slip_rune", cooldown)
}
