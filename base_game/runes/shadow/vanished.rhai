// Script of the effect `vanished`: a blow or a spell ends it, and the bearer is `sought` afterwards.

fn on_struck_from_hiding(me) {
    me.remove_effect("vanished");
}

fn on_effect_end(me, e) {
    if e.effect == "base:vanished" {
        me.add_effect("sought");
    }
}

fn rule_gains_from_hiding(me, gains) {
    true
}
