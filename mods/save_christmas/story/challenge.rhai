// Victor's battle starts from his dialogue, so that the hero can walk away.
import "battle/menu" as menu;

fn chosen(hero, choice) {
    if choice.option != "fight" { return; }
    for actor in actors() {
        if actor.has_tag("boss") { menu::begin(hero, actor); }
    }
}
