// Module: draws by weight, without putting back.

// Returns the keys of `weights` in a random order, in which the heavier tend to come first. Those of weight 0 are left
// out. The named `dice` leave the run's other rolls unchanged.
fn order(dice, weights) {
    let left = weights.keys();
    let total = 0;
    for weight in weights.values() {
        total += max(weight, 0);
    }
    let drawn = [];
    while total > 0 {
        let roll = random(dice, 1, total);
        for i in 0..left.len() {
            let weight = max(weights[left[i]], 0);
            roll -= weight;
            if roll <= 0 {
                total -= weight;
                drawn.push(left.remove(i));
                break;
            }
        }
    }
    drawn
}
