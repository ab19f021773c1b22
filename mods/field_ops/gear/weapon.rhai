import "combat/shooting" as shooting;

fn rule_weapons(me, weapons) {
    weapons + [this]
}

fn refusal(me, target) {
    shooting::objection(this, target)
}

fn activate(me, target) {
    shooting::fire(this, target);
}
