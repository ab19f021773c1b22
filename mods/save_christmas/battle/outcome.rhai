// The three ways out of a battle: winning, fainting and escaping.
import "battle/blows" as blows;
import "battle/menu" as menu;
import "battle/state" as state;
import "hero/charge" as charge;
import "hero/levels" as levels;
import "hero/rest" as rest;

const GLASS_PERCENT = 20;
const PUZZLED_TURNS = 8;

fn announce_victory(hero, foe) {
    show_pause(400);
    sound("win_battle");
    let facts = #{ foe: foe, amount: foe.rule("experience_given", 0) };
    say(text("{foe} has had enough! You earn {amount} experience.", facts), "good");
    menu::offer_to_leave(hero);
}

fn announce_defeat(hero) {
    show_pause(400);
    sound("faint");
    say("Your knees give way.", "bad");
    menu::offer_to_leave(hero);
}

fn leave(hero, foe) {
    state::clear();
    run().remember("escapes_in_a_row", 0);
    if state::is_beaten(foe) { collect_reward(hero, foe); } else { come_round(hero, foe); }
}

fn escape(foe) {
    state::clear();
    run().remember("escapes_in_a_row", state::escapes_in_a_row() + 1);
    sound("flee");
    say("You get away!", "good");
    if state::escapes_in_a_row() == state::MOST_ESCAPES {
        say("You are out of breath. The next battle cannot be fled.", "warning");
    }
    release(foe);
}

fn collect_reward(hero, foe) {
    let experience = foe.rule("experience_given", 0);
    run().remember("battles_won", run().recall("battles_won", 0) + 1);
    if foe.has_tag("boss") {
        // Asked first, so that a new level's bell comes on top of it.
        ask("victor_beaten");
        spawn_in_place_of(foe, "victor_at_peace");
    } else {
        let has_glass = foe.recall("from_lair", false) || blows::rolls_under(GLASS_PERCENT);
        show_burst("fx_slash", [foe.pos]);
        foe.remove();
        if has_glass { hero.give("glass_shard", 1); }
    }
    levels::earn(hero, experience);
}

fn spawn_in_place_of(actor, kind) {
    let place = actor.pos;
    actor.remove();
    spawn(kind, place);
}

fn come_round(hero, foe) {
    foe.heal(foe.stat("hp"));
    release(foe);
    hero.remember("beaten", ());
    rest::refresh(hero);
    // Without its glass back, each try at a hard battle would be harder than the last.
    let spent = run().recall("glass_before_battle", 0) - hero.count("glass_shard");
    if spent > 0 { hero.give("glass_shard", spent); }
    charge::drain();
    levels::halve_experience();
    // The whole mountain is too far to climb for each try at the boss.
    if foe.has_tag("boss") {
        travel("summit", "campfire");
        ask("victor_wins");
    } else {
        travel("double_house", "own_bed");
        ask("fainted");
    }
}

fn release(foe) {
    if foe.recall("from_lair", false) { foe.remove(); } else { foe.remember("puzzled_until", turn() + PUZZLED_TURNS); }
}
