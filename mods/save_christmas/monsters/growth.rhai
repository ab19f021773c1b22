// Monsters' levels, and the stats and experience that follow from them.
import "hero/levels" as levels;

const BOSS_LEAD = 10;
const MOST_BEHIND = 2;

// Each level adds a fifth of the first level's stats, as it does for the hero. Nothing ever shrinks.
fn grow_to(monster, level) {
    if level <= monster.stat("level") { return; }
    let first = monster.recall("first_stats", ());
    if first == () {
        first = #{ hp: monster.stat("hp"), atk: monster.stat("atk"), def: monster.stat("def") };
        monster.remember("first_stats", first);
    }
    for stat in first.keys() { monster.raise(stat, first[stat] * (level + 4) / 5 - monster.stat(stat)); }
    monster.raise("level", level - monster.stat("level"));
}

// Brings a monster up to its area's least level, or near the hero's if that is higher.
fn keep_up(monster, extra) {
    let own = hero().stat("level");
    if monster.has_tag("boss") { return grow_to(monster, own + BOSS_LEAD); }
    grow_to(monster, min(max(hero().rule("least_level", 1), own - MOST_BEHIND) + extra, levels::TOP_LEVEL));
}

fn experience_for(monster, at_first_level) { at_first_level * (monster.stat("level") + 1) / 2 }
