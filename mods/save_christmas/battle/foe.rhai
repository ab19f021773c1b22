// The monster's turn: the next of its `moves`.
import "battle/blows" as blows;
import "battle/state" as state;
import "hero/charge" as charge;

const CHARGE_PER_WOUND = 5;

fn take_turn(foe, hero) {
    let moves = foe.rule("moves", ["strike"]);
    let taken = foe.recall("turns_taken", 0);
    foe.remember("turns_taken", taken + 1);
    show_pause(450);
    switch moves[taken % moves.len()] {
        "strike" => { strike(foe, hero, 100); }
        "smash" => { strike(foe, hero, 240); }
        "wind_up" => wind_up(foe),
        "flurry" => flurry(foe, hero),
        "drain" => recover(foe, strike(foe, hero, 100) / 2),
        "mend" => recover(foe, foe.stat("hp") / 5),
        _ => throw "a monster's moves are strike, smash, wind_up, flurry, drain and mend",
    }
    if state::lens_turns() > 0 {
        run().remember("lens_turns", state::lens_turns() - 1);
        if state::lens_turns() == 0 { say("The Lens falls to glitter.", "muted"); }
    }
}

// Returns what the hero lost.
fn strike(foe, hero, percent) {
    let blow = blows::roll(foe, hero, percent);
    let facts = #{ foe: foe, amount: blow.amount };
    show_pose(foe, "attack");
    if state::lens_turns() > 0 && blow.amount > 0 {
        sound("reflect");
        show_animation("fx_reflect", hero);
        say(text("The Lens throws {amount} back at {foe}!", facts), "good");
        blows::land(foe, blow.amount, hero);
        return 0;
    }
    if blow.amount == 0 {
        blows::show_miss(hero);
        say(text("{foe} misses you.", facts), "muted");
        return 0;
    }
    show_animation("fx_slash", hero);
    if blow.is_critical {
        blows::show_critical(foe);
        say(text("A critical hit! {foe} deals {amount}.", facts), "bad");
    } else {
        say(text("{foe} hits you for {amount}.", facts), "bad");
    }
    charge::add(hero, CHARGE_PER_WOUND);
    blows::land(hero, blow.amount, foe);
    blow.amount
}

fn wind_up(foe) {
    show_words("Winding up!", foe, "warning");
    say(text("{foe} winds up for a huge blow!", #{ foe: foe }), "warning");
}

fn flurry(foe, hero) {
    strike(foe, hero, 75);
    if state::is_beaten(foe) || state::is_beaten(hero) { return; }
    show_pause(300);
    strike(foe, hero, 75);
}

fn recover(foe, amount) {
    let healed = foe.heal(amount);
    if healed == 0 { return; }
    show_animation("fx_heal", foe);
    say(text("{foe} gets back {amount} health.", #{ foe: foe, amount: healed }), "warning");
}
