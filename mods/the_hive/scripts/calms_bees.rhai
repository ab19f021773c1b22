// Trait for a field: a bee that ends a round in it grows drowsy.

fn stood_on(me, stander) {
    if stander.has_tag("bee") {
        stander.add_effect("base:drowsy");
    }
}
