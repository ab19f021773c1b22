// Creature trait: hits the target with magic at any distance, if it stands on `ground` and is seen where that is asked.

fn act(me) {
    let foe = me.target() ?? return false;
    let is_on_ground = this.ground == "" || foe.ground_has_tag(this.ground) && !foe.moves_by("fly");
    if !me.is_ready("torments", this.cooldown) || !is_on_ground || this.needs_sight && !me.sees(foe) {
        return false;
    }
    me.start_cooldown("torments");
    me.show_pose("attack");
    if this.returned_by != "" && foe.ground_has_tag(this.returned_by) {
        set_terrain_at(foe, ());
        show_burst("ice_shatter", [foe]);
        show_flight(this.sprite, foe, me);
        sound("ice_break");
        say("The mirror throws its stare back!", "good");
        me.damage(this.returned, foe, "stare");
    } else {
        show_burst(this.sprite, [foe]);
        sound(this.sound);
        say(text(this.message, #{ caster: me, victim: foe }), "warning");
        me.hit(foe, "magic", this.power);
    }
    true
}
