import "campaign/desk" as desk;

fn interact(me, actor) {
    desk::open_list();
}
