import "rules/descent" as descent;

// The level's boss raises this as it dies.
fn on_world_saved(hero) {
    say("The world is saved!", "accent");
    let journey = #{ next: next_level(), victory: this.victory, picks: this.picks, number: 1, chest_offer: false };
    let prize = draw_loot(this.prize);
    if prize == () {
        descent::go_on(journey);
    } else {
        descent::send_up(item(prize), false, journey);
    }
}
