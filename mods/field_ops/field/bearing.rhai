// The way to whatever the primary objectives ask for next.

import "campaign/missions" as missions;

fn is_unfinished(prop) {
    prop != () && (prop.has_tag("hackable") || prop.has_tag("demolition")) && !prop.recall("rigged", false)
}

// Takes stock once, so that the readout need not go through every prop for each frame.
fn survey() {
    let targets = [];
    for prop in props() {
        if is_unfinished(prop) { targets.push(prop.pos); }
        if prop.has_tag("extraction") { level().remember("pickup", prop.pos); }
    }
    level().remember("targets", targets);
}

fn nearest_target() {
    let cells = level().recall("targets", []).filter(|cell| is_unfinished(prop_at(cell)));
    for other in actors() {
        if other.has_tag("captive") || other.has_tag("quarry") { cells.push(other.pos); }
    }
    cells.sort(|one, other| hero().distance(one) - hero().distance(other));
    cells.get(0)
}

fn leg(steps, back, forth) {
    if steps == 0 { "" } else { `${abs(steps)}${if steps < 0 { back } else { forth }}` }
}

// A line for a list, or () where there is nothing to head for.
fn readout() {
    let is_leaving = missions::is_job_done();
    let cell = if is_leaving { level().recall("pickup", ()) } else { nearest_target() };
    if cell == () { return; }
    let legs = [leg(cell.x - hero().pos.x, "←", "→"), leg(cell.y - hero().pos.y, "↑", "↓")];
    let way = legs[0] + ' ' + legs[1];
    way.trim();
    #{ label: if is_leaving { "Pickup" } else { "Target" }, icon: "icon_aim", value: way, tone: "accent" }
}
