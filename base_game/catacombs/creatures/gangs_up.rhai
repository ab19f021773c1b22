// Creature trait: attacks gain `bonus` might while an ally also stands beside the target.

fn rule_might(me, might, e) {
    for other in actors_in(e.target.neighbours()) {
        if e.kind == "attack" && other != me && me.is_ally(other) {
            return might + this.bonus;
        }
    }
    might
}
