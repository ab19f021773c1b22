fn rule_sight(hero, reach) {
    min(reach, this.reach)
}
