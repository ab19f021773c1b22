// Affix: attacks gain `bonus` might against the last foe that hurt the bearer.

fn on_damaged(me, e) {
    if e.amount > 0 && e.source != () && me.hates(e.source) {
        me.remember("grudge_against", e.source);
    }
}

fn rule_might(me, might, e) {
    let culprit = me.recall("grudge_against", ()) ?? return might;
    if e.kind == "attack" && culprit == e.target { might + this.bonus } else { might }
}
