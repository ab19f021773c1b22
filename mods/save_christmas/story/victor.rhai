// The boss. He fights only when he is challenged, and harder once he is down to half his health.
import "monsters/growth" as growth;

fn act(me) {}

fn on_spawn(me) { growth::keep_up(me, 0); }

fn rule_moves(me, moves) {
    if me.pool("hp") * 2 > me.stat("hp") { this.moves } else { this.desperate_moves }
}

fn rule_experience_given(me, amount) { growth::experience_for(me, this.experience) }
