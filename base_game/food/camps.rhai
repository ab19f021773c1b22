// Trait of the system `food`: opens the prompt `make_camp` between levels if the hero has firewood.
// The prompt's options are handled in campfire.rhai.

const CAMP_PROMPT = "base:make_camp";

fn rule_next_stop(hero, stop, e) {
    if stop == "" && CAMP_PROMPT !in e.stops_made && hero.count("firewood") > 0 { CAMP_PROMPT } else { stop }
}

// The line on the campfire screen that lists the hero's supplies.
fn rule_camp_stores(hero, words) {
    let stores = #{ wood: hero.count("firewood"), rations: hero.count("ration"), meat: hero.count("monster_meat") };
    text("Firewood {wood}    Rations {rations}    Meat {meat}", stores)
}

// campfire.rhai raises this hook after each option except `press_on`, so that the player can choose again.
fn on_camp_goes_on(hero, journey) {
    ask(CAMP_PROMPT, journey);
}
