// Creature trait: a hammer that falls on the creature gives it `effect`.

fn on_hammered(me) {
    if me.alive {
        me.add_effect(this.effect);
        say(text("The hammer dents {name}!", #{ name: me }), "good");
    }
}
