// Level trait: every enemy of the level gains `atk` as it is created, which keeps pace with the armour found above.

fn on_spawn(me) {
    // A fallen hero's strength comes from the weapon that it died with.
    if me.hostile && !me.has_tag("boss") && me.equipped("weapon") == () {
        me.raise("atk", this.atk);
    }
}
