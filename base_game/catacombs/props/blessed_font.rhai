// Script of the prop `blessed_font`: heals a hurt hero by `amount`, and then turns into the prop `emptied`.

fn interact(me, actor) {
    if actor.heal(this.amount) > 0 {
        say("The water is still pure.", "good");
        sound("heal");
        place_prop(this.emptied, me);
    } else {
        say("You have no need of it yet.", "muted");
    }
}
