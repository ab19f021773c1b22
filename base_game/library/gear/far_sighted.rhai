// Gear trait: adds `bonus` to the hero's sight, which is measured as dx² + dy².

fn rule_sight(me, reach) {
    reach + this.bonus
}
