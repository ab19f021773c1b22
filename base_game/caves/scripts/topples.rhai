// Script of the prop `spirit_totem`: turns into `leaves` when the hero walks into it.

fn interact(me) {
    say("The totem topples, and goes dark.", "good");
    sound("wall_crumble");
    place_prop(this.leaves, me);
}
