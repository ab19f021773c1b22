import "gear/recharge" as recharge;
import "gear/supplies" as supplies;

fn refusal(me) {
    recharge::arm_objection()
}

fn activate(me, target) {
    recharge::begin("arm", this.recharge);
    supplies::lure(target, this.noise);
}
