import "frozen/scripts/frost" as frost;

fn expire(area) {
    for victim in actors_in(area.cells) {
        // Nobody is frozen under a second mark, which they could then not step off.
        if victim != area.source && areas_over(victim) <= 1 {
            frost::freeze(victim, 1); // this round has been counted already
        }
    }
}

fn areas_over(victim) {
    let count = 0;
    for area in areas() {
        if victim.pos in area.cells {
            count += 1;
        }
    }
    count
}
