// Level trait: ends the level when its boss dies, and sends a draw from the loot table `prize` to the Guild Chest.

import "rules/descent" as descent;

// The level's boss raises this hook when it dies.
fn on_world_saved(hero) {
    say("The world is saved!", "accent");
    let journey = #{ next: next_level(), victory: this.victory, picks: this.picks, number: 1, chest_offer: false };
    let prize = roll_loot(this.prize);
    if prize == () {
        descent::go_on(journey);
    } else {
        descent::send_to_chest(prize, false, journey);
    }
}
