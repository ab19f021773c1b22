// What the screens show about the hero.
import "battle/state" as state;
import "hero/charge" as charge;
import "hero/levels" as levels;

const GROWING_STATS = [
    #{ id: "hp", name: "Health", icon: "icon_heart" },
    #{ id: "atk", name: "Attack", icon: "icon_atk" },
    #{ id: "def", name: "Defence", icon: "icon_def" },
    #{ id: "luck", name: "Luck", icon: "icon_luck" },
    #{ id: "stars", name: "Stars", icon: "icon_star" },
];

fn rule_hero_health(hero, shown) {
    [if state::is_beaten(hero) { 0 } else { hero.pool("hp") }, hero.stat("hp")]
}

fn rule_experience_bar(hero, shown) {
    [if levels::is_at_top(hero) { levels::needed(hero) } else { levels::experience() }, levels::needed(hero)]
}

fn rule_charge_bar(hero, shown) { [charge::held(), charge::FULL] }

fn rule_glass(hero, shown) { hero.count("glass_shard") }

fn rule_knows_heal(hero, known) { levels::knows(hero, "heal") }

fn rule_knows_lens(hero, known) { levels::knows(hero, "lens") }

fn rule_knows_box(hero, known) { levels::knows(hero, "box") }

fn rule_powers(hero, shown) {
    let lines = [];
    for power in levels::POWERS {
        let is_known = levels::knows(hero, power.id);
        lines.push(#{
            label: power.name,
            value: if is_known { "Learnt" } else { text("Level {level}", #{ level: power.level }) },
            tone: if is_known { "good" } else { "muted" },
        });
    }
    lines
}

fn rule_bell(hero, shown) { "save_christmas:bell" }

fn rule_level_gains(hero, shown) {
    let gained = run().recall("last_level_up", #{ gained: #{} }).gained;
    let lines = [];
    for stat in GROWING_STATS {
        let gain = gained[stat.id] ?? 0;
        if gain == 0 { continue; }
        let now = hero.stat(stat.id);
        let change = text("{before} → {now}", #{ before: now - gain, now: now });
        lines.push(#{ label: stat.name, value: change, icon: "save_christmas:" + stat.icon, tone: "good" });
    }
    lines
}

fn rule_new_powers(hero, shown) {
    let before = run().recall("last_level_up", #{ before: hero.stat("level") }).before;
    let lines = [];
    for power in levels::POWERS {
        if power.level > before && levels::knows(hero, power.id) {
            lines.push(#{ label: text("New power: {power}", #{ power: text(power.name, #{}) }), tone: "accent" });
            lines.push(power.about);
        }
    }
    lines
}
