// Variant trait: enemies' attacks and spells deal `bonus` more, perhaps only `from` some terrains, or `only_unhurt`.

import "omens/scripts/foes" as foes;

fn rule_damage(me, amount, e) {
    if me.is_hero || e.kind !in ["attack", "magic"] || !foes::is_foe(me) {
        return amount;
    }
    let has_footing = this.from.is_empty() || me.terrain_at() in this.from;
    let is_fit = !this.only_unhurt || me.pool("hp") == me.stat("hp");
    if has_footing && is_fit { amount + this.bonus } else { amount }
}
