// The cells beside the hero that are safe to step to, and are not among `marked`.
fn steps_clear_of(marked) {
    let steps = [];
    if !hero().rule("may_act", true) {
        return steps;
    }
    for cell in hero().neighbours() {
        if cell.is_free() && !cell.is_hazard() && cell !in marked && hero().rule("may_move", true, #{ to: cell }) {
            steps.push(cell);
        }
    }
    steps
}
