// Script of the prop `sarcophagus`: opening it spawns the actor `sleeper`. The trait `container` gives the treasure.

fn interact(me, actor) {
    say("The sleeper climbs out!", "warning");
    sound("bones_wake");
    spawn(this.sleeper, me);
}
