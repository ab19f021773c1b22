// Creature trait: the creature's death refills the hero's health and mana.

fn on_death(me) {
    if hero().alive {
        say("Your strength returns!", "accent");
        sound("boss_victory");
        let percent = hero().rule("boss_refill_percent", 100);
        for name in ["hp", "mana"] {
            hero().restore(name, (hero().stat(name) - hero().pool(name)) * percent / 100);
        }
    }
}
