fn on_arrive(hero) {
    say("Walk into the guide to talk. The stairs lead down.", "bright");
}
