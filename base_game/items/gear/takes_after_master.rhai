// Creature trait: tells items/hounds.rhai what percentage of each of its master's stats the creature gains.

fn rule_hound_shares(me, shares) {
    this.shares
}
