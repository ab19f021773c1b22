// Gives way to the item that it `needs`. Until then, its `talk` says what is missing.

fn interact(me, hero) {
    if hero.count(this.needs) == 0 { return; }
    if this.used_up { hero.take(this.needs, 1); }
    sound(this.sound);
    show_burst("fx_slash", [me.pos]);
    say(this.message, "good");
    advance(this.objective);
    if this.becomes == "" { me.remove(); } else { place_prop(this.becomes, me.pos); }
}
