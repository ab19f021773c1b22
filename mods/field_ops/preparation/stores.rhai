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
    let lines = [];
    for stocked in this.stock.items {
        let count = loadout::count_packed(stocked.id);
        if count > 0 { lines.push(#{ label: text("{item}", #{ item: item(stocked.id) }), value: `x${count}` }); }
    }
    if lines.is_empty() { ["Your pack is empty."] } else { lines }
}
