fn rule_haunts(hero, haunts) {
    #{ enemy: this.enemy, scavenger: this.scavenger }
}
