// Script of the prop `kit_rack` and of the prompt that it opens: the hero trades one kit for another.

fn interact(me, hero) {
    if hero.rule("kits", []).is_empty() {
        say("The rack is empty.");
    } else if hero.rule("is_daily", false) {
        say("The daily descent deals your kit.");
    } else if !hero.rule("has_whole_kit", false) {
        say("The rack takes back only a whole kit.");
    } else {
        ask("kit_rack");
    }
}

fn chosen(hero, choice) {
    if choice.option != "leave" {
        hero.emit("kit_dealt", #{ kit: choice.option });
    }
}
