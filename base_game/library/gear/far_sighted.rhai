fn rule_sight(me, reach) {
    reach + this.bonus
}
