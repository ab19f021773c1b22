// `might` comes before defence, so the bonus counts just as ATK does.
fn rule_might(me, might, e) {
    if e.kind == "attack" { might + min(me.count("base:gold") / this.gold, this.most) } else { might }
}
