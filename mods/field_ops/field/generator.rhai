fn interact(me, actor) {
    for enemy in enemies() {
        if enemy.has_tag("machine") { enemy.remove(); }
    }
    for prop in props() {
        if prop.has_tag("gate") { place_prop("gate_open", prop.pos); }
    }
    place_prop("generator_off", me.pos);
    say("The power dies. Cameras go dark, and gates swing open.", "good");
    sound("shock");
    actor.emit("deed", #{ name: "blackout" });
}
