// Trait for a warning effect on cells: when it ends, a hammer deals `damage` to everyone there, and raises
// `on_hammered` for each.

fn expire(area) {
    show_burst("boiler_hammer", area.cells);
    if area.cells.some(|cell| hero().sees(cell)) {
        sound("boiler_clang");
    }
    for victim in actors_in(area.cells) {
        victim.damage(this.damage, (), "blast");
        victim.emit("hammered", #{});
    }
}
