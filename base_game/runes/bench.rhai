// Script of the prompt `rune_bench`, and a module whose `open` shows that prompt: the player picks a rune to move.

import "rules/descent" as descent;
import "runes/offer" as offer;
import "runes/pouch" as pouch;

fn open(journey) {
    let entries = [];
    for id in pouch::owned() {
        let slot = pouch::slot_of(id);
        entries.push(#{ id: id, affix: id, place: if slot == () { "Loose" } else { hero().equipped(slot) } });
    }
    ask("rune_bench", journey, entries);
}

// Goes back to the offer if no rune has been taken yet, or else on with the journey.
fn leave(journey) {
    let entries = offer::entries();
    if entries.is_empty() { descent::go_on(journey); } else { ask("rune_offer", journey, entries); }
}

fn chosen(hero, choice) {
    let id = choice.entry?.affix;
    if id == () || !is_defined("affixes", id) {
        leave(choice.data);
        return;
    }
    let sockets = pouch::sockets();
    let entries = [];
    for slot in sockets.keys() {
        let worn = hero.equipped(slot) ?? continue;
        let free = pouch::free_sockets(slot);
        entries.push(#{ id: slot, item: worn, free: max(free, 0), enabled: free > 0 && worn.affix_fits(id) });
    }
    ask("rune_socket", sockets + #{ rune: id, journey: choice.data }, entries);
}
