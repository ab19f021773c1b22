// Item trait: puts `effect` on the user, to last for `charges` uses.

import "library/effects/charges" as charges;

fn activate(me) {
    charges::grant(me, this.effect, this.charges);
}
