// Puts the camp on the way between levels. What can be done there is in campfire.rhai.

const CAMP = "base:make_camp";

fn rule_next_stop(hero, stop, e) {
    if stop == "" && CAMP !in e.stops_made && hero.count("firewood") > 0 { CAMP } else { stop }
}

fn rule_camp_stores(hero, words) {
    let stores = #{ wood: hero.count("firewood"), rations: hero.count("ration"), meat: hero.count("monster_meat") };
    text("Firewood {wood}    Rations {rations}    Meat {meat}", stores)
}

fn on_camp_goes_on(hero, journey) {
    ask(CAMP, journey);
}
