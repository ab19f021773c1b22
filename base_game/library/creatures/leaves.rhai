fn on_death(me) {
    place_item(this.item, me, 1);
}
