// Taking presents in, and the two endings.

fn chosen(hero, choice) {
    switch choice.option {
        "deliver" => deliver(hero),
        "send_off" => win(if has_them_all() { "christmas_saved" } else { "christmas_unsaved" }),
    }
}

fn has_them_all() { state_of("presents.returned") == "done" }

fn deliver(hero) {
    advance("presents.returned", hero.take("present", hero.count("present")));
    sound("present");
    if state_of("sleigh") == "active" {
        ask(if has_them_all() { "pim_ready" } else { "pim_short" });
    } else {
        hero.give("gingerbread", 1);
        ask("pim_thanks", #{ returned: progress("presents.returned") });
    }
}
