// Gear trait: an attack also deals `damage` of shock to the nearest other foe within `steps` of its target.

import "items/element" as element;

fn on_attack(me, e) {
    let foes = element::foes_near(me, e.target.pos, this.steps);
    foes.reverse();
    for foe in foes {
        if foe != e.target {
            element::apply(me, foe, "shock", this.damage);
            return;
        }
    }
}
