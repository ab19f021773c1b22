// A supply used from the kit. The work is in supplies.rhai, which the combat menu shares.

import "gear/supplies" as supplies;

fn refusal(me, target) {
    supplies::objection(this.kind, target)
}

fn activate(me, target) {
    supplies::apply(this.kind, target);
}
