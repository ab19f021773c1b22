// Module: takes the hero from one level to the next, through the prompts on the way.
//
// The prompts pass along a map, the journey:
//   next         the level to travel to, or () if there is none
//   victory      whether the run has been won here, so that the player may retire
//   picks        how many level-ups the player gets
//   number       which level-up comes next, counted from 1
//   chest_offer  whether an item may be sent to the Guild Chest
//   stops_made   the prompts that `rule_next_stop` has already opened; this key may be absent
// Each step is marked as done in the journey, and its prompt's script then calls `go_on` again.

import "guild/chest" as chest;

// Takes the next step of the journey: wins the run, opens the next prompt, or travels.
fn go_on(journey) {
    // The next level's mod may have been removed while the run was saved with a prompt open.
    if journey.next != () && !is_defined("levels", journey.next) {
        journey.next = next_level();
    }
    if journey.next == () {
        triumph();
    } else if journey.victory {
        ask("crossroads", journey + #{ victory: false });
    } else if journey.number <= journey.picks {
        ask("level_up", journey);
    } else if journey.chest_offer {
        ask_for_chest_item(journey + #{ chest_offer: false });
    } else {
        next_stop_or_travel(journey);
    }
}

// Opens the prompt that `rule_next_stop` names, or travels if it names none or one that was already opened.
fn next_stop_or_travel(journey) {
    let stops_made = journey.get("stops_made") ?? [];
    let stop = hero().rule("next_stop", "", #{ stops_made: stops_made, next: journey.next });
    if stop == "" || stop in stops_made {
        travel(journey.next);
    } else {
        let entries = hero().rule("stop_entries", [], #{ stop: stop, next: journey.next });
        ask(stop, journey + #{ stops_made: stops_made + [stop] }, entries);
    }
}

// Wins the run, with the last screen that `rule_ending` names, or else the usual one.
fn triumph() {
    let ending = hero().rule("ending", "");
    if ending == "" { win(); } else { win(ending); }
}

fn ask_for_chest_item(journey) {
    let entries = chest::entries(hero().items().filter(|carried| !carried.is_pocketed));
    ask("guild_offer", journey, entries.map(|entry| {
        entry + #{ note: if is_worn(entry.item) { "You are wearing it." } else { "" } }
    }));
}

fn is_worn(carried) {
    let gear = [hero().equipped("weapon"), hero().equipped("armour"), hero().equipped("amulet")];
    carried in gear.filter(|worn| worn != ())
}

// Puts the item `arriving` in the Guild Chest, and goes on with the journey. If the chest is full, it first asks what
// to give up. With `is_carried`, the item is taken from the hero.
fn send_to_chest(arriving, is_carried, journey) {
    if chest::is_full() {
        let data = #{ arriving: arriving, is_carried: is_carried, journey: journey };
        ask("guild_full", data, chest::entries(chest::contents()));
        return;
    }
    if is_carried {
        hero().take(arriving, 1);
    }
    chest::put(arriving);
    go_on(journey);
}
