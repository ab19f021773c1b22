// Affix: attacks ignore up to `def` of the target's `def`.

fn rule_might(me, might, e) {
    if e.kind == "attack" { might + min(max(e.target.stat("def"), 0), this.def) } else { might }
}
