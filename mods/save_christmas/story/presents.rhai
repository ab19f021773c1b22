// Pim's list of where presents are still lying, so that the last one is never a blind search.

const PLACES = [
    ["village", "Firlight"],
    ["double_house", "The Double House"],
    ["hovel", "The Hovel"],
    ["pond", "The Mill Pond"],
    ["firwood", "The Firwood"],
    ["cave", "Glimmer Cave"],
    ["deep_cave", "The Mushroom Garden"],
    ["mountain", "Ice Mountain"],
    ["high_pass", "The High Pass"],
    ["abandoned_house", "The Abandoned House"],
    ["summit", "The Summit"],
    ["hut", "The Loner's Hut"],
];

fn on_pick_up(me, e) {
    if e.item == "save_christmas:present" { run().remember("searched", run().recall("searched", []) + [level_id()]); }
}

fn rule_presents_list(hero, shown) {
    let searched = run().recall("searched", []);
    let lines = [];
    for place in PLACES {
        let is_found = ("save_christmas:" + place[0]) in searched;
        lines.push(#{
            label: place[1],
            value: if is_found { "Found" } else { "?" },
            tone: if is_found { "good" } else { "muted" },
        });
    }
    lines
}

fn rule_presents_found(hero, shown) { hero.count("present") + progress("presents.returned") }

fn rule_presents_returned(hero, shown) { progress("presents.returned") }
