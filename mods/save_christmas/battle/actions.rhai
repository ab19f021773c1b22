// What the hero can do with a turn.
import "battle/blows" as blows;
import "battle/state" as state;
import "hero/charge" as charge;

const CHARGE_PER_ATTACK = 10;
const LENS_TURNS = 3;

fn swing(hero, foe) {
    let blow = blows::roll(hero, foe, 100);
    show_pose(hero, "attack");
    charge::add(hero, CHARGE_PER_ATTACK);
    if blow.amount == 0 {
        blows::show_miss(foe);
        return say("You swing, and miss.", "muted");
    }
    show_animation("fx_slash", foe);
    if blow.is_critical {
        blows::show_critical(hero);
        say(text("A critical hit! You deal {amount}.", blow), "accent");
    } else {
        say(text("You hit for {amount}.", blow), "bright");
    }
    blows::land(foe, blow.amount, hero);
}

fn mend(hero) {
    hero.spend("stars", 1);
    sound("heal");
    show_animation("fx_heal", hero);
    say(text("Starlight gives you back {amount} health.", #{ amount: hero.heal(hero.stat("hp") / 2) }), "good");
}

fn raise_lens(hero) {
    hero.spend("lens", 1);
    hero.take("glass_shard", state::GLASS_PER_LENS);
    run().remember("lens_turns", LENS_TURNS);
    sound("lens");
    show_animation("fx_lens", hero);
    say("You fit two shards together, and raise the Lens.", "good");
}

// The Box never misses.
fn open_box(hero, foe, size) {
    let amount = blows::strength(hero, foe, size.percent);
    charge::add(hero, -size.charge);
    sound("box");
    show_pose(hero, "attack");
    show_animation(size.show, foe);
    show_pause(200 + 4 * size.charge);
    say(text("Something bursts out of the Box, and deals {amount}!", #{ amount: amount }), "accent");
    blows::land(foe, amount, hero);
}
