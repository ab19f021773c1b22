import "gear/supplies" as supplies;

fn refusal(me, target) {
    supplies::objection(this.kind, target)
}

fn activate(me, target) {
    supplies::apply(this.kind, target);
}
