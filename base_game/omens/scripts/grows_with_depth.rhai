// Creature trait: as the creature appears, it gains the stats of every stage whose depth the level has reached.

fn on_spawn(me) {
    for stage in this.stages {
        if level_depth() >= stage.depth {
            for name in stage.stats.keys() {
                me.raise(name, stage.stats[name]);
            }
        }
    }
}
