// Creature trait: spawns `count` of the actor `into` when the creature dies.

fn on_death(me) {
    say(text("{name} falls apart, and the parts move!", #{ name: me }), "warning");
    for _part in 0..this.count {
        spawn(this.into, me);
    }
}
