// The `lantern` system. The engine drains its meter; this script shrinks the light as the oil runs low, and makes
// enemies fiercer in the dark.

import "library/hints" as hints;
import "library/survival/meter" as meters;

// Raised by the meter when its percentage falls, and every round while it is empty.
fn on_oil_drained(hero, oil) {
    if oil.now == 0 {
        hero.add_effect("unlit");
    }
    if meters::has_fallen_to(oil, 0) {
        say("Your lantern goes out.", "warning");
        sound("smoke");
        hints::once("unlit", "In the dark, enemies strike harder and the Stalker is drawn to you. Find oil.");
    } else if meters::has_fallen_to(oil, this.guttering.percent) {
        say("Your lantern gutters.", "warning");
    } else if meters::has_fallen_to(oil, this.low.percent) {
        say("Your lantern dims.", "warning");
        hints::once("oil", "Your light shrinks as the oil runs low. Use Lamp Oil, below the map, to fill the lantern.");
    }
}

fn on_refuel(hero, e) {
    refill("oil", e.percent);
    hero.remove_effect("unlit");
    say("Your lantern flares.", "good");
}

fn rule_sight(hero, reach) {
    let oil = meter("oil");
    if oil > this.low.percent {
        reach
    } else if oil > this.guttering.percent {
        min(reach, this.low.sight)
    } else {
        min(reach, if oil > 0 { this.guttering.sight } else { this.unlit_sight })
    }
}

// Enemies hit harder in the dark. The extra comes after defence, so that it is felt through any armour.
fn rule_damage_taken(me, amount, e) {
    let is_fiercer = me.is_hero && amount > 0 && me.has_effect("unlit") && e.kind in ["attack", "magic"] && (e.source?.hostile ?? false);
    if is_fiercer { amount + max(amount * this.fury_percent / 100, 1) } else { amount }
}

fn rule_in_the_dark(hero, is_dark) {
    is_dark || hero.has_effect("unlit")
}

fn rule_oil_is_saved(hero, is_saved) {
    is_saved || hero.rule("in_haven", false)
}

fn rule_lantern_burns_oil(hero, burns) {
    true
}

fn rule_oil_label(hero, label) {
    let oil = meter("oil");
    if oil == 0 { "Unlit" } else if oil <= this.low.percent { "Dim" } else { "Lantern" }
}

fn rule_has_survival_topics(hero, has) {
    true
}
