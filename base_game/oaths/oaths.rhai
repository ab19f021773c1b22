// Script of the system `oaths`: binds the hero to the oath that is sworn, and unlocks the next one at a win.

import "oaths/oath" as oath;

fn on_run_start(hero) {
    if this.sworn > 0 {
        oath::swear(this.sworn);
    }
}

fn on_arrive(hero) {
    // A run may begin with an oath already in its memory.
    if hero.strength("oathbound") != oath::sworn() {
        oath::swear(oath::sworn());
    }
    if !hero.rule("in_haven", false) {
        // Kept on the hero, so that a mod's way back to the camp frees nobody.
        hero.remember("has_set_out", true);
    } else if oath::unlocked() > profile().recall("oaths_announced", 0) {
        profile().remember("oaths_announced", oath::unlocked());
        say("A new line glows on the Oath Stone.", "accent");
    }
}

fn on_run_end(hero, e) {
    if !e.won {
        return;
    }
    let last = oath::all().get(-1)?.number ?? 0;
    let earned = min(oath::sworn() + 1, last);
    if earned > oath::unlocked() {
        profile().remember("oaths_unlocked", earned);
    }
}

fn rule_oath(hero, number) {
    oath::sworn()
}
