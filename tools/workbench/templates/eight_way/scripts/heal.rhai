// An item that restores `amount` life.
fn activate(user) {
    user.heal(this.amount);
}
