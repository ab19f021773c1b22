fn refusal(me, target) {
    if target.has_tag("boss") { text("{who} is deaf to your tune.", #{ who: target }) }
}

fn activate(me, target) {
    show_flight("lure", me, target);
    target.add_effect("lured", option("lure_rounds"));
}
