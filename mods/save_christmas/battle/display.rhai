// What the battle screen shows about the fight. The hero's own bars are in hero/status.rhai.
import "battle/state" as state;

fn has_foe() { state::foe() != () && state::foe().alive }

fn rule_battle_is_decided(hero, decided) { !has_foe() || state::is_beaten(state::foe()) || state::is_beaten(hero) }

fn rule_hero_figure(hero, shown) { hero }

fn rule_foe_figure(hero, shown) {
    if has_foe() { state::foe() }
}

fn rule_foe_name(hero, shown) {
    if has_foe() { text("{foe}", #{ foe: state::foe() }) }
}

fn rule_foe_level(hero, shown) {
    if has_foe() { state::foe().stat("level") } else { 0 }
}

fn rule_foe_health(hero, shown) {
    if !has_foe() { return; }
    let foe = state::foe();
    [if state::is_beaten(foe) { 0 } else { foe.pool("hp") }, foe.stat("hp")]
}

fn rule_lens_is_raised(hero, shown) { state::lens_turns() > 0 }

fn rule_lens_turns(hero, shown) { state::lens_turns() }

fn rule_is_fleeing(hero, shown) { state::flee_presses() > 0 }

fn rule_flee_progress(hero, shown) { [state::flee_presses(), state::PRESSES_TO_FLEE] }
