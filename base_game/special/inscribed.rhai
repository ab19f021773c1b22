// Trait for a solid prop: walking into it reads its `message`.

fn interact(me) {
    say(this.message, "accent");
}
