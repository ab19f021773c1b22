// Script of the reaction `floes_give_way`: earns `icebreaker` if an enemy goes through.

fn react(cell, cause) {
    let victim = actor_at(cell) ?? return;
    let falls = !victim.moves_by("fly") && !victim.moves_by("swim");
    if victim.hostile && falls && !(cause?.alive == true && cause.hostile) {
        earn("icebreaker");
    }
}
