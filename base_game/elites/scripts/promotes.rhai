// Level trait: makes elites of `count` sleeping enemies on the first visit, and drops a prize when an elite dies.

import "library/finds" as finds;
import "library/weighted_order" as weighted;

fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    let candidates = [];
    for enemy in enemies() {
        if is_eligible(enemy) && enemy.id !in this.spared {
            candidates.insert(random("elites", 0, candidates.len()), enemy);
        }
    }
    // Each kind goes to the first candidate that it suits. A kind comes again only when all have had their turn.
    let wanted = hero.rule("elite_count", this.count);
    for _lap in 0..wanted {
        for kind in weighted::order("elites", this.kinds) {
            for i in 0..candidates.len() {
                if suits(kind, candidates[i], this.unless_tagged[kind]) {
                    let chosen = candidates.remove(i);
                    chosen.add_effect(kind);
                    chosen.emit("promoted", #{});
                    wanted -= 1;
                    break;
                }
            }
            if wanted == 0 {
                return;
            }
        }
    }
}

// The hero must come upon an elite, never arrive beside one. A fallen hero is already somebody.
fn is_eligible(enemy) {
    let is_special = enemy.has_tag("boss") || enemy.recall("fallen", ()) != () || enemy.rule("is_elite", false);
    !is_special && !enemy.awake && !enemy.is_explored() && enemy.stat("atk") > 0
}

fn suits(kind, enemy, clashing_tag) {
    if clashing_tag != () && enemy.has_tag(clashing_tag) {
        return false;
    }
    // These show without a tag: a creature of fire or of frost, an unusual speed, and having nobody to rally.
    switch kind {
        "base:elite_blazing" => enemy.rule("may_burn", true),
        "base:elite_rimed" => enemy.rule("may_be_chilled", true),
        "base:elite_swift" => enemy.speed == 100,
        "base:elite_rallying" => has_company(enemy),
        _ => true,
    }
}

fn has_company(enemy) {
    for other in actors_in(enemy.room_cells(200)) {
        if other != enemy && other.is_ally(enemy) {
            return true;
        }
    }
    false
}

fn on_death(me) {
    if !me.rule("is_elite", false) || !me.rule("drops_elite_prize", true) {
        return;
    }
    place_item("gold", me, random("elites", this.least_gold, this.most_gold));
    let prize = finds::draw(this.table) ?? return;
    place_item(prize.item, me, prize.count);
}
