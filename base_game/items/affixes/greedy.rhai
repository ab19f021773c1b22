// Affix: each attack spends `gold` of the bearer's gold for `bonus` might, and with too little loses `penalty`.

fn rule_might(me, might, e) {
    if e.kind != "attack" {
        might
    } else if me.count("gold") >= this.gold {
        might + this.bonus
    } else {
        might - this.penalty
    }
}

fn on_attack(me) {
    if me.count("gold") >= this.gold {
        me.take("gold", this.gold);
    }
}
