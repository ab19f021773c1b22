// Script of the system `daily`: deals the kit of the daily descent, and keeps a profile's past out of it.

fn on_run_start(hero) {
    if run_date() == () {
        return;
    }
    let kits = hero.rule("kits", []);
    if !kits.is_empty() {
        hero.emit("kit_dealt", #{ kit: kits[random("daily", 0, kits.len() - 1)] });
    }
    if is_retry() {
        say("You have tried this descent before, so it is not scored.", "warning");
    } else {
        say(text("The daily descent of {date}. Make it count.", #{ date: run_date() }), "accent");
    }
}

fn rule_is_daily(hero, is_daily) {
    run_date() != ()
}

fn rule_may_inherit(hero, may) {
    may && run_date() == ()
}

fn rule_the_fallen_return(hero, they_return) {
    they_return && run_date() == ()
}
