// Script of the effect `foreman_watch_hammer`: when it ends, it deals the damage that it remembers to its maker's foes.

fn expire(area) {
    let maker = area.source ?? return;
    show_burst("boiler_hammer", area.cells);
    sound("boiler_clang");
    for victim in actors_in(area.cells) {
        if victim.hates(maker) {
            victim.damage(area.recall("damage", 0), maker);
        }
    }
}
