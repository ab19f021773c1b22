// Gear trait: each attack in a row on one target adds 1 might to the next, up to `most`.

fn on_attack(me, e) {
    me.remember("bites", #{ target: e.target, count: min(bites(me, e.target) + 1, this.most) });
}

fn rule_might(me, might, e) {
    if e.kind == "attack" { might + bites(me, e.target) } else { might }
}

fn bites(me, target) {
    let last = me.recall("bites", ()) ?? return 0;
    if last.target == target { last.count } else { 0 }
}
