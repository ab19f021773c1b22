fn on_death(me) {
    if chance(this.percent) {
        place_item("gold", me, random(this.least, this.most));
    }
}
