// What the agent takes along. It is kept in the profile from one mission to the next.

import "campaign/records" as records;

fn slots() {
    [
        #{ id: "first", name: "First primary", kind: "primary" },
        #{ id: "second", name: "Second primary", kind: "primary" },
        #{ id: "sidearm", name: "Secondary", kind: "secondary" },
        #{ id: "arm", name: "Prosthetic arm", kind: "arm" },
        #{ id: "uniform", name: "Uniform", kind: "uniform" },
    ]
}

fn chosen_gear() {
    profile().recall("loadout", #{
        first: "dart_rifle",
        second: "carbine",
        sidearm: "pistol",
        arm: "arm_shock",
        uniform: "uniform_jungle",
        items: ["ration", "smoke_grenade", "noise_maker"],
    })
}

fn pack_room() {
    3 + records::agent_level() / 3
}

fn count_packed(id) {
    let count = 0;
    for packed in chosen_gear().items {
        if packed == id { count += 1; }
    }
    count
}

// Choosing the primary that is on the other shoulder swaps the two.
fn put(slot, id) {
    let gear = chosen_gear();
    for other in ["first", "second"] {
        if gear[other] == id { gear[other] = gear[slot]; }
    }
    gear[slot] = id;
    profile().remember("loadout", gear);
}

fn strip(agent) {
    for held in agent.items() { agent.take(held.id, agent.count(held.id)); }
}

fn issue(agent) {
    let gear = chosen_gear();
    strip(agent);
    for slot in slots() {
        agent.give(gear[slot.id], 1);
        agent.equip(gear[slot.id], slot.id);
    }
    for id in gear.items { agent.give(id, 1); }
    let growth = 10 + records::agent_level() / 3 - agent.base_stat("hp");
    if growth > 0 { agent.raise("hp", growth); }
    agent.heal(agent.stat("hp"));
}
