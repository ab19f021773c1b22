// The script of every level: what its monsters and battles are like.

fn rule_least_level(me, level) { this.least_level }

fn rule_burrowers(me, kinds) { this.burrowers }

fn rule_arena(me, arena) { this.arena }

fn rule_danger(hero, words) {
    if !this.burrowers.is_empty() { text("Monsters: Lv {level}+", #{ level: this.least_level }) }
}
