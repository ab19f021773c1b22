// Creature trait: the creature's death refills the hero's health and mana.

fn on_death(me) {
    if hero().alive {
        say("Your strength returns!", "accent");
        sound("boss_victory");
        hero().restore("hp", hero().stat("hp"));
        hero().restore("mana", hero().stat("mana"));
    }
}
