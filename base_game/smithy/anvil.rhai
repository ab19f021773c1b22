// Script of the prompt `anvil`, and a module whose `open` shows that prompt: upgrades or reforges a worn item.

import "items/affixes" as affixes;
import "smithy/services" as services;

fn open(anvil, terms) {
    let tariff = #{ reforge_price: terms.reforge };
    let useful = #{};
    for slot in services::gear_slots() {
        let worn = hero().equipped(slot);
        let upgrade = terms.upgrades[slot];
        if upgrade != () {
            let price = upgrade.price + upgrade.per_level * max(worn?.level ?? 0, 0);
            tariff[`${slot}_price`] = price;
            if worn != () {
                useful[`upgrade_${slot}`] = price;
            }
        }
        if worn != () && services::found_affix(worn) != () && affixes::roll_for(worn) != () {
            useful[`reforge_${slot}`] = terms.reforge;
        }
    }
    let left = terms.uses - anvil.recall("uses", 0);
    services::open("base:anvil", tariff, useful, #{ at: anvil.pos, terms: terms, left: left });
}

fn offers(hero, choice) {
    services::is_on_offer(choice)
}

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    let anvil = prop_at(choice.data.at) ?? return;
    let worn = hero.equipped(this.slot) ?? return;
    if this.work == "upgrade" {
        worn.upgrade(1);
    } else {
        // Rolled while the item still has its affix, so that the same one cannot come back.
        let old = services::found_affix(worn) ?? return;
        let fresh = affixes::roll_for(worn) ?? return;
        worn.remove_affix(old).add_affix(fresh);
    }
    services::pay(choice);
    sound("hit_blocked");
    show_burst("anvil_sparks", [anvil]);
    say(text("You forge {item}.", #{ item: hero.equipped(this.slot) }), "good");

    let terms = choice.data.terms;
    let uses = anvil.recall("uses", 0) + 1;
    if uses < terms.uses {
        anvil.remember("uses", uses);
        open(anvil, terms);
    } else {
        place_prop(terms.leaves, anvil);
        sound("crush");
        say("The anvil cracks in two.", "muted");
    }
}
