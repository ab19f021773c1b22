// Level trait: once no more than `percent` of the level's enemies are left, those that can reach the hero wake and come.

fn on_death(me) {
    if !me.hostile || level().recall("stragglers_are_called", false) {
        return;
    }
    let slain = level().recall("enemies_slain", 0) + 1;
    level().remember("enemies_slain", slain);
    let left = enemies().filter(|enemy| enemy.alive && !enemy.has_tag("boss"));
    if left.len() * 100 > (slain + left.len()) * this.percent {
        return;
    }
    level().remember("stragglers_are_called", true);
    let sleepers = left.filter(|enemy| !enemy.awake && path(enemy, hero()) != ());
    for enemy in sleepers.nearest_first(hero()) {
        enemy.wake();
    }
    if !sleepers.is_empty() {
        say("Word has spread. The rest are coming.", "warning");
        sound("warning");
    }
}
