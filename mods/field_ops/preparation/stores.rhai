// What is in stock, and what the preparation screen says of the choices.

import "campaign/missions" as missions;
import "preparation/loadout" as loadout;
import "stealth/senses" as senses;

fn rule_stock(hero, value) { this.stock }

fn blends_in() {
    senses::uniform_bonus(item(loadout::chosen_gear().uniform), missions::selected()?.terrain ?? "") > 0
}

fn rule_uniform_suits(hero, value) { blends_in() }
fn rule_uniform_clashes(hero, value) { !blends_in() }

fn rule_packed_items(hero, value) {
    let packed = loadout::chosen_gear().items;
    let lines = [];
    for stocked in this.stock.items {
        let count = 0;
        for id in packed {
            if id == stocked[0] { count += 1; }
        }
        if count > 0 { lines.push(#{ label: text("{item}", #{ item: item(stocked[0]) }), value: `x${count}` }); }
    }
    if lines.is_empty() { ["Your pack is empty."] } else { lines }
}
