// Affix: attacks gain `bonus` might for each foe beside the bearer, other than the target.

fn rule_might(me, might, e) {
    if e.kind != "attack" {
        return might;
    }
    let others = 0;
    for other in actors_in(me.neighbours()) {
        if other != e.target && me.hates(other) {
            others += 1;
        }
    }
    might + others * this.bonus
}
