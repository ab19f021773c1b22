fn on_death(me) {
    if hero().alive {
        say("Your strength returns!", "accent");
        hero().restore("hp", hero().stat("hp"));
        hero().restore("mana", hero().stat("mana"));
    }
}
