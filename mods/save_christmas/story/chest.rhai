// The chest in the abandoned house.

fn interact(me, hero) {
    sound("chest");
    hero.give("doorknob", 1);
    advance("little_room.chest");
    place_prop("open_chest", me.pos);
    ask("chest");
}
