// The treasure comes from the trait `container`.
fn interact(me, actor) {
    say("The sleeper climbs out!", "warning");
    sound("bones_wake");
    spawn(this.sleeper, me);
}
