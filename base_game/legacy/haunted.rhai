// Level trait: sets which `enemy` a fallen hero rises as on this level, and which `scavenger` eats the remains.

fn rule_haunts(hero, haunts) {
    #{ enemy: this.enemy, scavenger: this.scavenger }
}
