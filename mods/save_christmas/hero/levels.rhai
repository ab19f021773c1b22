// The hero's experience, levels and powers.

export const TOP_LEVEL = 99;
export const POWERS = [
    #{ id: "heal", level: 2, name: "Heal", about: "Spend a star to win back half your health." },
    #{ id: "lens", level: 4, name: "The Lens", about: "Spend 2 glass to reflect attacks for three enemy turns." },
    #{ id: "box", level: 6, name: "The Mutant Box", about: "Fighting fills its blue bar. More charge, bigger beast." },
];

fn level_for(id) {
    for power in POWERS {
        if power.id == id { return power.level; }
    }
}

fn knows(hero, power) { hero.stat("level") >= level_for(power) }

fn is_at_top(hero) { hero.stat("level") >= TOP_LEVEL }

fn experience() { run().recall("experience", 0) }

fn halve_experience() { run().remember("experience", experience() / 2); }

fn needed(hero) { 12 * (hero.stat("level") + 1) }

// What reaching `level` adds.
fn gains(level) {
    #{ hp: 6, atk: 2, def: 1, luck: if level % 3 == 0 { 1 } else { 0 }, stars: if level % 4 == 0 { 1 } else { 0 } }
}

// Adds experience, and rings the bell if that is enough for one level or more.
fn earn(hero, amount) {
    let before = hero.stat("level");
    let left = experience() + amount;
    let gained = #{ hp: 0, atk: 0, def: 0, luck: 0, stars: 0 };
    while !is_at_top(hero) && left >= needed(hero) {
        left -= needed(hero);
        hero.raise("level", 1);
        let step = gains(hero.stat("level"));
        for stat in step.keys() {
            if step[stat] > 0 { hero.raise(stat, step[stat]); }
            gained[stat] += step[stat];
        }
    }
    run().remember("experience", if is_at_top(hero) { 0 } else { left });
    if hero.stat("level") > before {
        hero.restore("stars", hero.stat("stars"));
        run().remember("last_level_up", #{ before: before, gained: gained });
        sound("bell");
        say(text("You reach level {level}!", #{ level: hero.stat("level") }), "accent");
        ask("level_up", #{ level: hero.stat("level") });
    }
}
