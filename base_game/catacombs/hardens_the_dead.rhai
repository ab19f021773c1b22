// Level trait: each actor with the tag `tag` has `atk` more ATK, so that its hits keep pace with the armour found here.

fn on_spawn(me) {
    if me.has_tag(this.tag) {
        me.raise("atk", this.atk);
    }
}
