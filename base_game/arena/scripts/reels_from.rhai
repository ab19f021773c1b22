// Creature trait: damage of one `kind` stuns the creature, deals `bonus` more, and cancels the attacks it has marked.

import "library/effects/stun" as stun;
import "library/hints" as hints;

fn on_phase(me) {
    if this.text != "" {
        hints::once(`${me.id}_${this.kind}`, text(this.text, #{}));
    }
}

fn on_damaged(me, e) {
    // The pause after every stun keeps a fire, or a wand, from holding the creature for ever.
    if e.kind != this.kind || !me.alive || !me.rule("may_be_stunned", true) {
        return;
    }
    stun::inflict(me, this.effect);
    for area in areas() {
        if area.source == me {
            area.remove();
        }
    }
    say(text("{victim} reels!", #{ victim: me }), "good");
    me.damage(this.bonus, e.source);
}
