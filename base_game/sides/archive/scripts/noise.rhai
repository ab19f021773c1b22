// Module: makes a noise, which raises `on_archive_noise` for those around.

// Sharp ears hear further than a noise carries for a reader, but none further than this.
const EARSHOT = 9;

// `maker` is an actor or `()`. The noise disturbs readers within `carries` steps.
fn make(maker, place, carries) {
    for listener in actors_near(place, max(carries, EARSHOT)) {
        if listener.awake && !listener.is_hero && listener != maker {
            listener.emit("archive_noise", #{ at: place.pos, carries: carries });
        }
    }
}
