// Pim's list of where presents are still lying, so that the last one is never a blind search.

const PLACES = [
    #{ level: "village", name: "Firlight" },
    #{ level: "double_house", name: "The Double House" },
    #{ level: "hovel", name: "The Hovel" },
    #{ level: "pond", name: "The Mill Pond" },
    #{ level: "firwood", name: "The Firwood" },
    #{ level: "cave", name: "Glimmer Cave" },
    #{ level: "deep_cave", name: "The Mushroom Garden" },
    #{ level: "mountain", name: "Ice Mountain" },
    #{ level: "high_pass", name: "The High Pass" },
    #{ level: "abandoned_house", name: "The Abandoned House" },
    #{ level: "summit", name: "The Summit" },
    #{ level: "hut", name: "The Loner's Hut" },
];

fn on_pick_up(me, e) {
    if e.item == "save_christmas:present" { run().remember("searched", run().recall("searched", []) + [level_id()]); }
}

fn rule_presents_list(hero, shown) {
    let searched = run().recall("searched", []);
    let lines = [];
    for place in PLACES {
        let is_found = ("save_christmas:" + place.level) in searched;
        lines.push(#{
            label: place.name,
            value: if is_found { "Found" } else { "?" },
            tone: if is_found { "good" } else { "muted" },
        });
    }
    lines
}

fn rule_presents_found(hero, shown) { hero.count("present") + progress("presents.returned") }

fn rule_presents_returned(hero, shown) { progress("presents.returned") }
