// The alarm runs down while nobody has the agent in sight.

fn on_round_end(hero) {
    let left = level().recall("alarm", 0);
    if left == 0 { return; }
    level().remember("alarm", left - 1);
    if left == 1 {
        say("The alarm dies down.", "good");
        sound("lost_track");
        return;
    }
    for enemy in enemies() {
        if enemy.has_tag("responder") { alert(enemy, level().recall("alarm_at", enemy.pos)); }
    }
}
