// Script of the system `hiding`, and a module: raises `on_struck_from_hiding`, and makes an actor vanish.

import "library/hints" as hints;

// A system hears of a wound before `unawares` does, which the wound ends. Gear would hear of it too late.
// Whatever listens for the hook also defines `rule_gains_from_hiding`.
fn on_damaged(me, e) {
    // The test for the hero comes first, so that the engine can skip this hook in a fight between others.
    if e.source == hero() && e.kind in ["attack", "magic"] && !me.is_hero {
        if e.source.rule("gains_from_hiding", false) && is_hidden_from(e.source, me) {
            e.source.emit("struck_from_hiding", #{ target: me });
        }
    }
}

fn is_hidden_from(me, foe) {
    foe.has_effect("unawares") || !me.rule("noticed", true) || is_in_a_cloud(me)
}

// Smoke is an area if it comes from a bomb or a rune, and a field if it comes from a fire.
fn is_in_a_cloud(me) {
    for area in areas() {
        if area.id == "base:smoke" && me.pos in area.cells {
            return true;
        }
    }
    me.field("smoke") > 0 || me.field("steam") > 0 || me.field("murk") > 0
}

// Does nothing during a vanishing or just after one, so that nobody stays unseen for ever.
fn vanish(me) {
    if !me.alive || me.has_effect("vanished") || me.has_effect("sought") {
        return;
    }
    me.add_effect("vanished");
    show_burst("shadow_swirl", [me]);
    sound("smoke");
    hints::once("vanished", "Foes ignore you until you strike, with 2 more ATK. But vanishing raises dread.");
}
