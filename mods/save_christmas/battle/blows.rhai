// The dice and arithmetic of a blow, which are the same for both sides.

const CRITICAL_PERCENT = 175;

fn rolls_under(percent) { random("battle", 1, 100) <= percent }

// `percent` of an ordinary blow, give or take a tenth.
fn strength(attacker, target, percent) {
    let attack = attacker.stat("atk");
    let usual = attack * attack * percent / (attack + target.stat("def"));
    max((usual * random("battle", 90, 110) + 5000) / 10000, 1)
}

// An `amount` of 0 is a miss. Luck helps to dodge, and to land a critical hit.
fn roll(attacker, target, percent) {
    let edge = target.stat("luck") - attacker.stat("luck");
    if rolls_under(max(5, min(8 + edge / 2, 30))) { return #{ amount: 0, is_critical: false }; }
    let is_critical = rolls_under(min(5 + attacker.stat("luck") / 2, 30));
    let share = if is_critical { percent * CRITICAL_PERCENT / 100 } else { percent };
    #{ amount: strength(attacker, target, share), is_critical: is_critical }
}

// Nobody dies. The loser is only marked, so that both stay on the screen until the battle is left.
fn land(target, amount, source) {
    if amount < target.pool("hp") { return damage(target, amount, source); }
    target.remember("beaten", true);
    sound(if target.is_hero { "hurt" } else { "hit" });
    show_words(amount.to_string(), target, "bad");
}

fn show_miss(target) {
    sound("miss");
    show_words("Miss", target, "muted");
}

fn show_critical(attacker) {
    sound("critical");
    show_words("Critical!", attacker, "warning");
}
