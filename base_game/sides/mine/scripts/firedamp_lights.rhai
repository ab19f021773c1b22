// Script of a reaction: turns a whole pocket of `field` into the warning `mark`, and burns out its seep.

import "sides/mine/scripts/fairness" as fairness;

fn react(start) {
    if start.field(this.field) == 0 {
        return;
    }
    let pocket = [start];
    let done = 0;
    while done < pocket.len() && pocket.len() < this.most_cells {
        for cell in pocket[done].neighbours() {
            if cell.field(this.field) > 0 && cell !in pocket {
                pocket.push(cell);
            }
        }
        done += 1;
    }
    for cell in pocket {
        add_field(cell, this.field, -cell.field(this.field));
        if cell.ground_has_tag("gas_seep") {
            set_terrain_at(cell, "base:ash");
        }
    }
    fairness::cover_fairly(this.mark, pocket);
    if hero().sees(start) {
        say("The firedamp catches!", "warning");
    }
}
