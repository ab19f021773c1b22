import "library/effects/charges" as charges;

fn activate(me) {
    charges::grant(me, this.effect, this.charges);
}
