// Warns the player as the hero's health runs low.

fn is_low(hero, health, percent) {
    health > 0 && health * 100 <= hero.stat("hp") * percent
}

fn rule_is_near_death(hero, is_near) {
    is_low(hero, hero.pool("hp"), this.percent)
}

fn on_damaged(me, e) {
    let health = me.pool("hp");
    if me.is_hero && is_low(me, health, this.percent) && !is_low(me, health + e.amount, this.percent) {
        say("Your health is low!", "warning");
        sound("warning");
    }
}
