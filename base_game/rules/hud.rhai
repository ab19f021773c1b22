// Values that the HUD shows, as `{rule.NAME}`.

fn rule_enemies_left(hero, count) {
    enemies().len()
}

fn rule_gold(hero, count) {
    hero.count("gold")
}
