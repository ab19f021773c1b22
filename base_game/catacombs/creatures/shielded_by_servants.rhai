// The shield never stops a blow altogether.
fn rule_damage_taken(me, amount) {
    for other in enemies() {
        if other.has_tag(this.tag) {
            return max(amount - this.amount, min(amount, 1));
        }
    }
    amount
}
