// Beaten monsters stay gone, so burrows are where a hero finds more experience and glass.
import "battle/menu" as menu;
import "monsters/growth" as growth;

fn chosen(hero, choice) {
    if choice.option != "knock" { return; }
    let monster = spawn(pick(hero.rule("burrowers", ["snowling"])), hero);
    if monster == () { return; }
    monster.remember("from_lair", true);
    growth::grow_to(monster, hero.stat("level"));
    growth::keep_up(monster, 0);
    menu::begin(hero, monster);
}
