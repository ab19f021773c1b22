// The moon gate: walking into it with enough shards wins the game.
fn interact(me, hero) {
    if hero.count("moon_shard") >= this.shards {
        win();
    } else {
        say("The gate stays shut. It wants more shards.");
    }
}
