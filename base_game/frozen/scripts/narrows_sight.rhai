// Effect trait: limits the hero's sight to dx² + dy² = `reach`.

fn rule_sight(hero, reach) {
    min(reach, this.reach)
}
