// Where each answer in the preparation leads.

import "campaign/desk" as desk;
import "campaign/missions" as missions;
import "preparation/bench" as bench;
import "preparation/loadout" as loadout;

fn chosen(hero, choice) {
    let entry = choice.entry;
    if entry == () { return take_option(hero, choice.option); }
    switch choice.prompt {
        "field_ops:preparation" => if entry.id == "items" { bench::open_pack() } else { bench::open_shelf(entry) },
        "field_ops:pick_gear" => {
            loadout::put(choice.data.slot, entry.bare);
            bench::open();
        }
        "field_ops:pack_items" => {
            let items = loadout::chosen_gear().items;
            if items.len() < loadout::pack_room() { items.push(entry.bare); }
            else { items.remove(items.index_of(entry.bare)); }
            loadout::put("items", items);
            bench::open_pack();
        }
    }
}

fn take_option(hero, option) {
    switch option {
        "back" => desk::open_details(),
        "done" => bench::open(),
        "unpack" => {
            loadout::put("items", []);
            bench::open_pack();
        }
        "deploy" => {
            let site = missions::selected().site;
            loadout::issue(hero);
            forget_quest(site);
            forget_level(site);
            forget_level("hideout"); // so that Heron can come home
            travel(site);
        }
    }
}
