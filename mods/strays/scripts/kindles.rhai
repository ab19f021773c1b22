// A rule may not change anything, so the hook keeps count and the rule only reads it.
// The damage forecast asks the same rule, so the player sees each bite coming.
fn on_attack(me, e) {
    me.remember("heat", min(heat(me, e.target) + this.bonus, this.most));
    me.remember("spot", e.target.pos);
}

fn rule_might(me, might, e) {
    might + heat(me, e.target)
}

// Stepping off the spot puts the fire out, even for a foe that steps back.
fn on_round_end(me) {
    me.remember("heat", heat(me, me.target() ?? me));
}

fn heat(me, target) {
    if me.recall("spot", me.pos) == target.pos { me.recall("heat", 0) } else { 0 }
}
