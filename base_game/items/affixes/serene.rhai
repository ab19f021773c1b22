// Affix: spells gain `bonus` might while no foe is within `steps` of the bearer.

fn rule_might(me, might, e) {
    if e.kind != "magic" {
        return might;
    }
    for other in actors_near(me, this.steps) {
        if me.hates(other) && other.awake {
            return might;
        }
    }
    might + this.bonus
}
