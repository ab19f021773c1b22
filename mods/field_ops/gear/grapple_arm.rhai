import "gear/recharge" as recharge;

fn refusal(me, target) {
    recharge::arm_objection() ?? if !is_free(target) { "There is no room to land there." }
}

fn activate(me, target) {
    recharge::begin("arm", this.recharge);
    show_flight("dart", me, target);
    sound("dart");
    me.teleport(target);
}
