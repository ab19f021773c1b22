// Creature trait: every `minion` vanishes when the creature dies.

fn on_death(me) {
    for other in actors() {
        if other.id == this.minion {
            show_burst("frozen_dark_burst", other.cells);
            remove(other);
        }
    }
}
