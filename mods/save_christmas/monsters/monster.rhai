// A monster is never woken: roaming.rhai moves it, so that one in sight does not cut a click-to-walk short.
import "battle/menu" as menu;
import "monsters/growth" as growth;

fn act(me) {}

fn on_spawn(me) {
    me.remember("post", me.pos);
    // Some are a level stronger than their neighbours, but not where a new hero first meets them.
    growth::keep_up(me, if me.rule("least_level", 1) > 1 { random("monsters", 0, 1) } else { 0 });
}

fn interact(me, hero) { menu::begin(hero, me); }

fn rule_moves(me, moves) { this.moves }

fn rule_leash(me, steps) { this.leash }

fn rule_experience_given(me, amount) { growth::experience_for(me, this.experience) }
