// Gear trait: attacks reach up to `cells` cells along a clear row or column.

fn rule_reaches(me, reaches, e) {
    if reaches {
        return true;
    }
    for cell in me.ray(e.target, this.cells) {
        if cell in e.target.cells {
            return true;
        }
        if !cell.is_free() {
            break;
        }
    }
    false
}
