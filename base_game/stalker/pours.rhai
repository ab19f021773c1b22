// Item trait: covers a square around the user with `effect`.

fn activate(me) {
    say("You pour salt around you.", "good");
    cover(this.effect, me.square(this.radius));
}
