// Item trait: heals `health`, and raises `on_meal`, on which the system `food` fills the stomach by `percent`.

// Refuses at full health if over half of the food would be wasted.
// The rule `food` is -1 while the system `food` is off, and then a meal only heals.
fn refusal(me) {
    let food = me.rule("food", -1);
    let has_room = food >= 0 && food <= 100 - this.percent / 2;
    if !has_room && me.pool("hp") >= me.stat("hp") { "You are neither hungry nor hurt." }
}

fn activate(me) {
    say("You eat.", "good");
    me.heal(this.health);
    me.emit("meal", #{ percent: this.percent, monstrous: this.monstrous });
}
