// Affix: the bearer's attacks and spells gain `bonus` might.

fn rule_might(me, might) {
    might + this.bonus
}
