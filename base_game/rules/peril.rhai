// Script of the system `peril`: warns the player when the hero's health falls to `percent` of its maximum or less.

fn is_low(hero, health, percent) {
    health > 0 && health * 100 <= hero.stat("hp") * percent
}

fn rule_is_near_death(hero, is_near) {
    is_low(hero, hero.pool("hp"), this.percent)
}

// Only the damage that crosses the threshold gives a warning.
fn on_damaged(me, e) {
    if !me.is_hero {
        return;
    }
    let health = me.pool("hp");
    if is_low(me, health, this.percent) && !is_low(me, health + e.amount, this.percent) {
        say("Your health is low!", "warning");
        sound("warning");
    }
}
