// A journey between levels is a map that the prompts hand on:
//   next         the level that it leads to, or () if there is none
//   victory      whether the run has been won here, so that the player may retire
//   picks        how many level-up choices it brings, and `number`, which of them is due
//   chest_offer  whether an item may be sent to the Guild Chest
//   stops_made   the prompts that `rule_next_stop` has already put on the way, if any
// Each step crosses itself off, and calls `go_on` again.

import "guild/chest" as chest;

fn go_on(journey) {
    // A prompt can wait in a save while the mod that it leads into is removed.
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
        offer_the_chest(journey + #{ chest_offer: false });
    } else {
        stop_or_arrive(journey);
    }
}

fn stop_or_arrive(journey) {
    let made = journey.get("stops_made") ?? [];
    let stop = hero().rule("next_stop", "", #{ stops_made: made });
    if stop == "" || stop in made {
        travel(journey.next);
    } else {
        ask(stop, journey + #{ stops_made: made + [stop] });
    }
}

fn triumph() {
    let ending = hero().rule("ending", "");
    if ending == "" { win(); } else { win(ending); }
}

fn offer_the_chest(journey) {
    let entries = chest::entries(hero().items().filter(|carried| !carried.is_pocketed));
    ask("guild_offer", journey, entries.map(|entry| entry + #{ note: if is_worn(entry.item) { "You are wearing it." } else { "" } }));
}

fn is_worn(carried) {
    carried in [hero().equipped("weapon"), hero().equipped("armour"), hero().equipped("amulet")].filter(|worn| worn != ())
}

// Puts an item in the Guild Chest, asking first what to give up if it is full, and then goes on with the journey.
fn send_up(arriving, is_carried, journey) {
    if chest::is_full() {
        ask("guild_full", #{ arriving: arriving, is_carried: is_carried, journey: journey }, chest::entries(chest::contents()));
        return;
    }
    if is_carried {
        hero().take(arriving, 1);
    }
    chest::put(arriving);
    go_on(journey);
}
