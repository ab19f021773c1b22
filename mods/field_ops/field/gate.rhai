fn interact(me, actor) {
    if actor.count("keycard") == 0 {
        return say("Locked. Take the officer's keycard, or cut the generator.", "warning");
    }
    place_prop("gate_open", me.pos);
    say("The keycard opens the gate.", "good");
    sound("hack");
}
