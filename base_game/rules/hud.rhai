// Script of the system `hud`: defines the counts that the play screen shows as `{rule.NAME}`, and where hints go.

fn rule_enemies_left(hero, count) {
    enemies().len()
}

fn rule_gold(hero, count) {
    hero.count("gold")
}

// A hint appears at the top of the map, unless it could cover an enemy that the hero sees there.
fn is_enemy_far_above(hero) {
    for other in actors_near(hero, 8) {
        if other.hostile && other.pos.y <= hero.pos.y - 3 && hero.sees(other) {
            return true;
        }
    }
    false
}

fn rule_hint_goes_above(hero, goes_above) {
    !is_enemy_far_above(hero)
}

fn rule_hint_goes_below(hero, goes_below) {
    is_enemy_far_above(hero)
}
