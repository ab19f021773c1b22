// Script of the omen `champion`: one of the level's enemies grows, hunts the hero after `kills`, and refills the hero
// with its death.

import "omens/scripts/foes" as foes;

fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    let ranked = [];
    for foe in foes::all() {
        ranked.push(#{ foe: foe, merits: merits(foe, this.spared) });
    }
    ranked.sort(|a, b| compare(b.merits, a.merits));
    for entry in ranked {
        let foe = entry.foe;
        // One behind a lock could not hunt.
        if path(hero, foe) != () {
            foe.raise("hp", foe.stat("hp") * this.health_percent / 100);
            foe.add_effect(this.effect);
            level().remember("champion", foe);
            return;
        }
    }
}

// What makes a good champion, the weightiest first. An elite or a fallen hero is already somebody.
fn merits(foe, spared) {
    let is_somebody = foe.rule("is_elite", false) || foe.recall("fallen", ()) != ();
    let is_slow = foe.speed < 100 || foe.has_tag("oddly_paced");
    let faults = [is_somebody, foe.is_explored(), foe.id in spared, is_slow];
    faults.map(|fault| if fault { 0 } else { 1 }) + [foe.stat("hp") + foe.stat("atk")]
}

fn compare(first, second) {
    for (merit, i) in first {
        if merit != second[i] {
            return merit - second[i];
        }
    }
    0
}

fn on_death(me) {
    let champion = level().recall("champion", ()) ?? return;
    if me == champion {
        level().remember("champion", ());
        reward(hero());
    } else if me.hostile {
        let slain = level().recall("slain_before_champion", 0) + 1;
        level().remember("slain_before_champion", slain);
        if slain == this.kills && champion.alive && champion.wake() {
            say("The champion has heard. It is coming.", "warning");
            sound("gong");
        }
    }
}

fn reward(hero) {
    if hero.alive {
        hero.restore("hp", hero.stat("hp"));
        hero.restore("mana", hero.stat("mana"));
        say("Your strength returns!", "accent");
        sound("level_up");
    }
}
