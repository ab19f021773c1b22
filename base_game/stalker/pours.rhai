fn activate(me) {
    say("You pour salt around you.", "good");
    cover(this.effect, me.square(this.radius));
}
