// Item trait: calls a hound to the user. It is refused while one is about.

import "items/hounds" as hounds;

fn refusal(me) {
    for other in actors() {
        if other.id == "base:barrow_hound" && other.is_ally(me) {
            return "You have a hound already.";
        }
    }
}

fn activate(me) {
    hounds::call_up(me, me);
}
