// Affix: attacks gain `bonus` might against a target that cannot act.

fn rule_might(me, might, e) {
    if e.kind == "attack" && !e.target.rule("may_act", true) { might + this.bonus } else { might }
}
