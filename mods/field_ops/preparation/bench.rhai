// Opens the preparation's menus.

import "campaign/missions" as missions;
import "campaign/records" as records;
import "preparation/loadout" as loadout;

fn open() {
    let gear = loadout::chosen_gear();
    let entries = [];
    for slot in loadout::slots() {
        entries.push(slot + #{ held: item(gear[slot.id]), icon: gear[slot.id], packed: "" });
    }
    let packed = `${gear.items.len()}/${loadout::pack_room()}`;
    entries.push(#{ id: "items", name: "Items", held: "", icon: "supply_box", packed: packed });
    ask("preparation", #{ mission: missions::selected().name }, entries);
}

fn shelf_entry(stocked, note, is_wanted) {
    let is_issued = stocked.level <= records::agent_level();
    #{
        item: item(stocked.id),
        bare: stocked.id,
        enabled: is_issued && is_wanted,
        note: if is_issued { note } else { "Issued at level" },
        level: if is_issued { "" } else { stocked.level },
    }
}

fn open_shelf(slot) {
    let gear = loadout::chosen_gear();
    let entries = [];
    for stocked in hero().rule("stock", #{})[slot.kind] {
        let note = if gear[slot.id] == stocked.id { "Chosen" }
            else if stocked.id in [gear.first, gear.second] { "On the other shoulder" }
            else if item(stocked.id).has_tag(missions::selected().terrain) { "Suits the terrain" }
            else { "Available" };
        entries.push(shelf_entry(stocked, note, true));
    }
    ask("pick_gear", #{ name: slot.name, slot: slot.id }, entries);
}

fn open_pack() {
    let packed = loadout::chosen_gear().items;
    let has_room = packed.len() < loadout::pack_room();
    let entries = [];
    for stocked in hero().rule("stock", #{}).items {
        let count = loadout::count_packed(stocked.id);
        let note = if has_room { "Pack one" } else if count > 0 { "Put back" } else { "The pack is full" };
        entries.push(shelf_entry(stocked, note, has_room || count > 0) + #{ count: count });
    }
    ask("pack_items", #{ packed: packed.len(), room: loadout::pack_room() }, entries);
}
