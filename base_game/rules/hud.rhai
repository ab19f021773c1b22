// Values that the HUD shows, as `{rule.NAME}`, and where it shows a hint.

fn rule_enemies_left(hero, count) {
    enemies().len()
}

fn rule_gold(hero, count) {
    hero.count("gold")
}

// A hint stands at the top of the map, unless it would cover an enemy there.
fn is_enemy_far_above(hero) {
    for other in actors_near(hero, 8) {
        if other.hostile && other.pos.y <= hero.pos.y - 3 && hero.sees(other) {
            return true;
        }
    }
    false
}

fn rule_hint_goes_above(hero, does) {
    !is_enemy_far_above(hero)
}

fn rule_hint_goes_below(hero, does) {
    is_enemy_far_above(hero)
}
