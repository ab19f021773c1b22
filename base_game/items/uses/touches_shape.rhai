// Item trait: does `element` to everyone in the item's `shape` but its user, the furthest first.

import "items/element" as element;

// An enemy that is aimed at may stand beside a cone or a line.
fn refusal(me, target) {
    if type_of(target) == "Actor" && target !in actors_in(aimed_cells()) { "That would miss." }
}

fn activate(me) {
    let cells = aimed_cells();
    show_burst(this.sprite, cells);
    let victims = actors_in(cells).nearest_first(me);
    victims.reverse();
    for victim in victims {
        if victim != me && victim.takes_sides {
            element::apply(me, victim, this.element, this.amount);
        }
    }
}
