// Oath: once a boss is awake, it gains `amount` ATK and MAG every `rounds`, up to `times` times.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn on_wake(me) {
    // A boss in a sealed lair has been put back to sleep by now.
    if oath::holds(this.number) && is_fighting_boss(me) && this.times > 0 && !hero().has_effect("oath_hourglass") {
        hero().add_effect("oath_hourglass", this.rounds);
    }
}

// The effect `oath_hourglass` raises this hook as it runs out.
fn on_hourglass_empty(hero) {
    for boss in fighting_bosses() {
        let times = boss.recall("times_angered", 0) + 1;
        if times <= this.times {
            boss.remember("times_angered", times);
            boss.raise("atk", this.amount);
            boss.raise("mag", this.amount);
            show_animation("oath_anger", boss);
            say(text("{who} loses patience!", #{ who: boss }), "warning");
            sound("boss_roar");
        }
        if times < this.times {
            hero.add_effect("oath_hourglass", this.rounds);
        }
    }
}

fn on_death(me) {
    if me.has_tag("boss") && fighting_bosses().is_empty() {
        hero().remove_effect("oath_hourglass");
    }
}

fn is_fighting_boss(actor) {
    actor.has_tag("boss") && actor.alive && actor.awake
}

fn fighting_bosses() {
    enemies().filter(|enemy| is_fighting_boss(enemy))
}
