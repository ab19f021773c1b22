// Behaviour of a rune's ally: keeps out of the hero's way, and if it `fights`, does so as a follower does.

import "library/marks" as marks;
import "runes/pouch" as pouch;
import "runes/summoning/allies" as allies;

fn on_spawn(me) {
    for name in this.shares.keys() {
        let whole = hero().stat(name) + if name == "atk" { hero().stat("mag") } else { 0 };
        me.raise(name, whole * this.shares[name] / 100);
    }
}

fn act(me) {
    if pouch::slot_of(this.rune) == () {
        allies::dismiss(me);
    } else if !me.use_traits() && this.fights && !steps_aside(me) {
        fight(me);
    }
}

// Leaves a hazard, or a cell that the hero may need in order to leave one.
fn steps_aside(me) {
    if !me.is_hazard() && !allies::is_a_way_out(me) {
        return false;
    }
    // An ally that has fallen behind leaves a trap on the hero's side, or it would step on and off it for ever.
    let steps = marks::safe_steps(me);
    if me.distance(hero()) > 2 {
        steps = steps.nearest_first(hero());
    }
    let cell = allies::first_place(steps) ?? return false;
    me.step_to(cell)
}

// A foe that is unawares is left to the hero.
fn fight(me) {
    let foe = me.target();
    let has_foe = foe != () && !foe.has_effect("unawares");
    if has_foe && me.attack(foe) || me.distance(hero()) <= 2 && hero().is_hazard() {
        return;
    }
    if has_foe {
        me.step_toward(foe);
    } else if me.distance(hero()) > 1 {
        me.step_toward(hero());
    }
}

fn on_death(me) {
    hero().emit("ally_ended", #{ at: me.pos });
}

// The hero should not pay for an ally's careless step.
fn rule_springs_traps(me, springs) {
    false
}
