// The marks run out, and the attack lands on friend and foe. A warning is called off if its maker dies.
fn expire(area) {
    show_burst("base:lightning_arc", area.cells);
    sound("base:lightning");
    for victim in actors_in(area.cells) {
        // "shock" is a kind of damage that this mod made up, so the base game sets no defence against it.
        if area.source != () && victim != area.source {
            area.source.hit(victim, "shock", this.power);
        }
    }
}
