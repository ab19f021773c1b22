// Script of the prop `guild_chest` and of the prompt `guild_withdraw` that it opens: the hero takes items out.

import "guild/chest" as chest;

fn interact(me) {
    if !hero().rule("may_inherit", true) {
        say("The Guild Chest is not for you this time.");
    } else if chest::contents().is_empty() {
        say("The Guild Chest is empty.");
    } else {
        open_prompt();
    }
}

fn open_prompt() {
    let entries = chest::entries(chest::contents());
    ask("guild_withdraw", #{}, entries.map(|entry| entry + #{ enabled: hero().has_room_for(entry.item) }));
}

fn chosen(hero, choice) {
    if choice.option != "leave" {
        chest::take_out(choice.entry.item);
        hero.give(choice.entry.item, 1);
        run().remember("has_inherited", true);
        if !chest::contents().is_empty() {
            open_prompt();
        }
    }
}
