// What each supply does, whether it is used from the kit or from the combat menu.

import "combat/blast" as blast;
import "gear/recharge" as recharge;
import "stealth/senses" as senses;

fn kinds() {
    ["medkit", "ration", "herb", "ammo", "smoke_grenade", "noise_maker", "charge"]
}

fn objection(kind, target) {
    let is_unhurt = hero().pool("hp") >= hero().stat("hp");
    switch kind {
        "medkit" | "herb" => if is_unhurt { "You are not hurt." },
        "ration" => if is_unhurt && recharge::turns_left("slip") == 0 { "You are not hurt." },
        "ammo" => if level().recall("spent", #{}).is_empty() { "Every gun is full." },
        "noise_maker" => if target == () { "No target in reach." },
        "charge" => if target == () { "No target in reach." } else if hero().pos in target.square(1) {
            "Too close to throw."
        },
    }
}

fn apply(kind, target) {
    switch kind {
        "medkit" => mend(hero().stat("hp")),
        "herb" => mend(3),
        "ration" => {
            mend(4);
            recharge::cut_short("slip");
        }
        "ammo" => {
            level().remember("spent", ());
            say("You reload everything.", "good");
            sound("equip");
        }
        "smoke_grenade" => {
            cover("smoke", hero().square(2));
            sound("smoke");
        }
        "noise_maker" => {
            show_flight("noise_maker", hero(), target);
            lure(target, 7);
        }
        "charge" => {
            show_flight("charge", hero(), target);
            blast::explode(target.square(1), target);
        }
    }
}

fn mend(amount) {
    hero().heal(amount);
    sound("heal");
}

fn lure(cell, steps) {
    show_burst("fx_noise", [cell]);
    sound("decoy");
    if senses::make_noise(cell, steps) > 0 { say("Someone goes to look."); } else { say("Nobody hears it.", "muted"); }
}
